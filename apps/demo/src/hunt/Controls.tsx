import { searchedSoup, type SearchSymmetry } from 'lifeboard/search'
import { Pause, Play } from 'lucide-react'
import { useId, useMemo, useState, type ReactElement } from 'react'
import { Button } from '../shell/Button'
import { Choice } from '../shell/Choice'
import { useUi } from '../ui'
import { nameOfGround } from './hunt'
import { choose, pause, start, useHunting } from './hunting'

const SYMMETRIES: Record<SearchSymmetry, string> = {
  C1: 'None (C1)',
  C2_1: 'Half turn (C2_1)',
  C2_2: 'Half turn (C2_2)',
  C2_4: 'Half turn (C2_4)',
  C4_1: 'Quarter turn (C4_1)',
  C4_4: 'Quarter turn (C4_4)',
  'D2_+1': 'Mirror (D2_+1)',
  'D2_+2': 'Mirror (D2_+2)',
  D2_x: 'Diagonal (D2_x)',
  'D4_+1': '2 mirrors (D4_+1)',
  'D4_+2': '2 mirrors (D4_+2)',
  'D4_+4': '2 mirrors (D4_+4)',
  D4_x1: '2 diagonals (D4_x1)',
  D4_x4: '2 diagonals (D4_x4)',
  D8_1: '4 mirrors (D8_1)',
  D8_4: '4 mirrors (D8_4)',
}

/** The canonical spelling of a rule that can be hunted, or else why it cannot. */
function judge(text: string): { rule?: string; mistake?: string } {
  try {
    return { rule: searchedSoup({ seed: '', soup: 0, rule: text }).rule }
  } catch (error) {
    return { mistake: (error as Error).message }
  }
}

/** The rule and symmetry, and the button that runs their hunt. */
export function Controls(): ReactElement {
  const { hunt, grounds } = useHunting()
  const { rule, symmetry } = hunt
  const hunting = useUi((ui) => ui.hunting)
  const [draft, setDraft] = useState<string | null>(null)
  const typed = useMemo(() => (draft?.trim() ? judge(draft) : {}), [draft])
  const id = useId()
  const others = new Map([...grounds, hunt].map((ground) => [nameOfGround(ground), ground]))

  function applyDraft(): void {
    if (typed.mistake) return
    if (typed.rule && typed.rule !== rule) void choose({ rule: typed.rule, symmetry })
    setDraft(null)
  }

  return (
    <div className="hunt-controls">
      <div className="life-field">
        <label htmlFor={id}>Rule to hunt</label>
        <input
          id={id}
          type="text"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          aria-invalid={typed.mistake ? true : undefined}
          aria-describedby={`${id}mistake`}
          value={draft ?? rule}
          onChange={({ target }) => setDraft(target.value)}
          onBlur={applyDraft}
          onKeyDown={({ key }) => key === 'Enter' && applyDraft()}
        />
      </div>
      <Choice
        label="Symmetry of soups"
        value={symmetry}
        options={SYMMETRIES}
        onChange={(symmetry) => choose({ rule, symmetry })}
      />
      <Button
        className="primary"
        disabled={!hunting && Boolean(typed.mistake)}
        action={hunting ? pause : start}
        once
      >
        {hunting ? <Pause /> : <Play />}
        {hunting ? 'Pause the hunt' : hunt.haul.soups > 0 ? 'Go on hunting' : 'Start hunting'}
      </Button>
      <span id={`${id}mistake`} className="life-mistake" aria-live="polite">
        {typed.mistake}
      </span>
      {others.size > 1 && (
        <Choice
          className="kept"
          label="Your hunts"
          value={nameOfGround(hunt)}
          options={Object.fromEntries([...others.keys()].map((name) => [name, name]))}
          onChange={(name) => (setDraft(null), choose(others.get(name) ?? hunt))}
        />
      )}
    </div>
  )
}
