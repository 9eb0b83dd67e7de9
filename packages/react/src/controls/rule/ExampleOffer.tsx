import { rulePresets, type RulePreset } from '@engine/catalog'
import type { Pattern } from '@engine/pattern'
import { useEffect, useState, type ReactElement } from 'react'
import { useBoard, useBoardValue } from '../../components/hooks'
import { RULE_LABELS } from '../../components/ruleLabels'
import { useControlLabels } from '../../components/useControlLabels'
import { CommandButton } from '../parts'
import { diesAtOnce, findLivingSoup } from './trial'

/** A pattern that shows a rule off, with the speed that suits it if that is known. */
export interface RuleExample {
  /** The cells, with their rule and grid. */
  pattern: Pattern | string
  /** Generations a second. */
  speed?: number
}

/** What is known of a rule that kills the board at once. */
interface Doom {
  /** It is looked for only if the rule has no preset. */
  soup?: Pattern
}

const presetOf = (rule: string): RulePreset | undefined =>
  rulePresets.find((preset) => preset.rule === rule)

/** Offers the rule's preset pattern. A rule that has none, and kills the board, offers a soup that lives. */
export function ExampleOffer({
  open,
}: {
  open?: (example: RuleExample) => Promise<void>
}): ReactElement {
  const board = useBoard()
  const labels = useControlLabels(RULE_LABELS)
  const readOnly = useBoardValue((state) => state.readOnly)
  const preset = presetOf(useBoardValue((state) => state.rule))
  const doom = useDoom()
  const pattern = preset?.rle ?? doom?.soup

  async function show(example: RuleExample): Promise<void> {
    if (open) await open(example)
    else {
      await board.open(example.pattern)
      if (example.speed) board.setSpeed(example.speed)
    }
    board.fit(preset?.view)
    board.play()
  }

  return (
    <>
      <p role="status">{doom && (pattern ? labels.ruleKills : labels.ruleKillsAll)}</p>
      {preset && <p>{labels.ruleDescription(preset)}</p>}
      {pattern && (
        <CommandButton
          label={labels.ruleExample}
          unavailable={readOnly}
          // A double click would open it twice, and put the user's cells further back in Undo.
          onClick={(event) => event.detail > 1 && event.preventDefault()}
          command={() => show({ pattern, speed: preset?.speed })}
        />
      )}
    </>
  )
}

/** Tries each rule that is chosen on the board's cells. The next edit makes the answer old news. */
function useDoom(): Doom | undefined {
  const board = useBoard()
  const [doom, setDoom] = useState<Doom>()
  useEffect(
    () =>
      board.subscribe(async ({ rule, runStart }, before) => {
        if (runStart === before.runStart) return
        setDoom(undefined)
        if (rule === before.rule) return
        // If a trial cannot run, nor can the board, which will say why.
        const found = await doomOf(runStart, rule).catch(() => undefined)
        if (board.getState().runStart === runStart) setDoom(found)
      }),
    [board],
  )
  return doom
}

async function doomOf(start: Pattern, rule: string): Promise<Doom | undefined> {
  if (await diesAtOnce(start)) return presetOf(rule) ? {} : { soup: await findLivingSoup(start) }
}
