import { namedRules, parseRule, type RuleContext } from '@engine/rules'
import { forwardRef, useEffect, useReducer, useState } from 'react'
import { insidesOf } from '../board/createBoard'
import { toLifeError } from '../runner/toLifeError'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { FURTHER_RULES } from './furtherRules'
import { Field, onEnter, optionsOf, type ControlProps } from './parts'

function mistakeIn(text: string, rules: RuleContext): string | undefined {
  try {
    parseRule(text, rules)
  } catch (cause) {
    const { code, message } = toLifeError(cause)
    // It may be of a family that is still being fetched.
    return rules.families || !code.startsWith('unsupported') ? message : undefined
  }
}

/** "Rule": named presets, and free text that explains a mistake as it is typed. Enter or leaving applies it. */
export const RuleInput = forwardRef<HTMLDivElement, ControlProps>(function RuleInput(props, ref) {
  const board = useBoard()
  const labels = useControlLabels()
  const { rule, readOnly } = useBoardState(({ rule, readOnly }) => ({ rule, readOnly }))
  // A draft belongs to the rule that it was typed over, and lapses when a file or an undo changes that.
  const [typed, setTyped] = useState<{ text: string; over: string } | null>(null)
  const { host, rules, document } = insidesOf(board)
  const draft = typed?.over === rule ? typed.text : null
  const [, judgeAgain] = useReducer((count) => count + 1, 0)
  // A download that fails is reported if the rule is applied.
  useEffect(() => void rules.load(draft || undefined).then(judgeAgain, () => {}), [rules, draft])
  const mistakeOf = (text: string): string | undefined =>
    mistakeIn(text, rules.context(document().start))
  const mistake = draft ? mistakeOf(draft) : undefined
  const groups = {
    life: namedRules,
    further: FURTHER_RULES.filter(({ marks }) => !marks || host.options.marks !== false),
  }
  const isPreset = [...groups.life, ...groups.further].some((preset) => preset.rule === rule)

  async function apply(text: string): Promise<void> {
    try {
      await board.setRule(text)
    } catch (error) {
      // The families are here by now, and so the field can explain the mistake itself.
      if (mistakeOf(text)) return judgeAgain()
      board.report(error)
    }
    setTyped(null)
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
            {(['life', 'further'] as const).map((group) => (
              <optgroup key={group} label={labels.ruleGroups[group]}>
                {optionsOf(groups[group].map((preset) => [preset.rule, preset.name]))}
              </optgroup>
            ))}
          </select>
        </>
      )}
    />
  )
})
