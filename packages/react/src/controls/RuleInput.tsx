import { namedRules, parseRule } from '@engine/rules'
import { forwardRef, useState } from 'react'
import { toLifeError } from '../runner/toLifeError'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/controlLabels'
import { Field, onEnter, optionsOf, type ControlProps } from './parts'

function mistakeIn(text: string): string | undefined {
  try {
    parseRule(text)
  } catch (error) {
    return toLifeError(error).message
  }
}

/** "Rule": named presets, and free text that explains a mistake as it is typed. Enter or leaving applies it. */
export const RuleInput = forwardRef<HTMLDivElement, ControlProps>(function RuleInput(props, ref) {
  const board = useBoard()
  const labels = useControlLabels()
  const { rule, readOnly } = useBoardState(({ rule, readOnly }) => ({ rule, readOnly }))
  // A draft belongs to the rule that it was typed over, and lapses when a file or an undo changes that.
  const [typed, setTyped] = useState<{ text: string; over: string } | null>(null)
  const draft = typed?.over === rule ? typed.text : null
  const mistake = draft ? mistakeIn(draft) : undefined
  const isPreset = namedRules.some((preset) => preset.rule === rule)

  function apply(text: string): void {
    board
      .setRule(text)
      .catch(board.report)
      .finally(() => setTyped(null))
  }

  function applyDraft(): void {
    if (!draft) setTyped(null)
    else if (!mistake) apply(draft)
  }

  return (
    <Field
      {...props}
      ref={ref}
      label={labels.rule}
      mistake={mistake}
      input={(attributes) => (
        <>
          <input
            {...attributes}
            type="text"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            disabled={readOnly}
            value={draft ?? rule}
            onChange={(event) => setTyped({ text: event.target.value, over: rule })}
            onBlur={applyDraft}
            onKeyDown={onEnter(applyDraft)}
          />
          <select
            aria-label={labels.rulePreset}
            disabled={readOnly}
            value={isPreset ? rule : ''}
            onChange={(event) => apply(event.target.value)}
          >
            {!isPreset && <option value="">{labels.ruleCustom}</option>}
            {optionsOf(namedRules.map((preset) => [preset.rule, preset.name]))}
          </select>
        </>
      )}
    />
  )
})
