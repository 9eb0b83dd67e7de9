import { forwardRef, useMemo, useState, type ReactElement } from 'react'
import type { Board } from '../../board/board'
import { classes } from '../../components/classes'
import { useBoard, useBoardValue } from '../../components/hooks'
import { RULE_LABELS } from '../../components/ruleLabels'
import { useControlLabels } from '../../components/useControlLabels'
import { borrowRunner } from '../../load'
import { CommandButton, Field, onEnter, type ControlProps } from '../parts'
import { Toolbar } from '../Toolbar'
import { countsOf, digitsFor, spellCounts, toggled, type Counts } from './counts'
import { ExampleOffer, type RuleExample } from './ExampleOffer'

const MOST_STATES = 256

/** Any `div` prop, and what to do with an example. */
export interface RuleEditorProps extends ControlProps {
  /** Puts the rule's example on the board, which then frames it and runs. The default opens it, at its speed. */
  open?: (example: RuleExample) => Promise<void>
}

/** Toggles for birth and survival, the number of states, "Surprise me", which picks a lively rule, and the rule's example. */
export const RuleEditor = forwardRef<HTMLDivElement, RuleEditorProps>(function RuleEditor(
  { open, className, ...props },
  ref,
) {
  const board = useBoard()
  const labels = useControlLabels(RULE_LABELS)
  const readOnly = useBoardValue((state) => state.readOnly)
  const counts = countsOf(useBoardValue((state) => state.rule))
  const changeRule = useMemo(() => ruleChanger(board), [board])

  const changeCounts = (changes: (counts: Counts) => Partial<Counts>): Promise<unknown> =>
    changeRule((rule) => {
      const present = countsOf(rule)
      return present ? spellCounts({ ...present, ...changes(present) }) : rule
    })

  return (
    <div {...props} ref={ref} className={classes('life-rule-editor', className)}>
      {counts ? (
        (['birth', 'survival'] as const).map((half) => (
          <Toolbar key={half} aria-label={labels.ruleHalves[half]}>
            <span aria-hidden>{labels.ruleHalves[half]}</span>
            {digitsFor(counts.neighbourhood).map((digit, count) => (
              <CommandButton
                key={digit}
                label={`${labels.ruleHalves[half]} ${labels.ruleNeighbours(count)}`}
                pressed={counts[half].includes(digit)}
                unavailable={readOnly}
                command={() => changeCounts((now) => ({ [half]: toggled(now[half], digit) }))}
              >
                {String(count)}
              </CommandButton>
            ))}
          </Toolbar>
        ))
      ) : (
        <p>{labels.ruleNotCounts}</p>
      )}
      {counts && !counts.marks && (
        <StatesField
          states={counts.states}
          disabled={readOnly}
          onChange={(states) => changeCounts(() => ({ states }))}
        />
      )}
      <CommandButton
        label={labels.ruleSurprise}
        unavailable={readOnly}
        command={() => changeRule(findLivelyRule)}
      />
      <ExampleOffer open={open} />
    </div>
  )
})

type RuleChange = (rule: string) => string | Promise<string>

/** Each change waits for the last, so that neither of two quick presses is lost. */
function ruleChanger(board: Board): (change: RuleChange) => Promise<void> {
  let last = Promise.resolve()
  return (change) =>
    (last = last
      .then(async () => board.setRule(await change(board.getState().rule)))
      .catch(board.report))
}

async function findLivelyRule(): Promise<string> {
  const { call, close } = await borrowRunner('job', {})
  return call('livelyRule', Math.floor(Math.random() * 2 ** 32)).finally(close)
}

interface StatesFieldProps {
  states: number
  disabled: boolean
  onChange(states: number): Promise<unknown>
}

/** What is typed waits for Enter or leaving, since 25 on the way to 256 would drop cells. The arrows act at once. */
function StatesField({ states, disabled, onChange }: StatesFieldProps): ReactElement {
  const labels = useControlLabels(RULE_LABELS)
  const [draft, setDraft] = useState<string>()
  const rule = useBoardValue((state) => state.rule)
  const [refusedUnder, setRefusedUnder] = useState<string>()
  const isRefused = refusedUnder === rule
  // A mistake is forgotten once the rule is changed in another way.
  if (refusedUnder && !isRefused) {
    setRefusedUnder(undefined)
    setDraft(undefined)
  }

  async function apply(text = draft): Promise<void> {
    const wanted = Number(text)
    const isValid = Number.isInteger(wanted) && wanted >= 2 && wanted <= MOST_STATES
    setRefusedUnder(text && !isValid ? rule : undefined)
    if (isValid) await onChange(wanted)
    if (isValid || !text) setDraft((now) => (now === text ? undefined : now))
  }

  return (
    <Field
      label={labels.ruleStates}
      mistake={isRefused ? labels.ruleStatesMistake : undefined}
      input={(attributes) => (
        <input
          {...attributes}
          type="number"
          min={2}
          max={MOST_STATES}
          disabled={disabled}
          value={draft ?? states}
          onChange={({ target, nativeEvent }) => {
            setDraft(target.value)
            const isTyped = /^(insert(Text|From|Comp)|delete)/.test(
              (nativeEvent as InputEvent).inputType,
            )
            if (!isTyped) void apply(target.value)
          }}
          onBlur={() => apply()}
          onKeyDown={onEnter(apply)}
        />
      )}
    />
  )
}
