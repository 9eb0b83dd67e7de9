import { LifeError, type LifeWarning } from '../../errors'
import type { PatternData } from '../../pattern/pattern'
import { rarerRuleNamed } from '../../rules/moreNames'
import { parseRule } from '../../rules/parseRule'
import { LIFE, type RuleContext } from '../../rules/rule'
import { HINT_OF_RULE } from '../common'
import { quote } from '../read/lines'

const LABEL = /^\s*(the )?rule(s|string)?\b\s*([:=]|is\b)?/i
const MAX_LENGTH = 200
/** Each try may build a rule or an error, which is slow. */
const MAX_TRIES = 100

/** Warns if a pattern that names no rule, and so runs as Life, has another in a comment. */
export function ruleWarnings(
  { rule, name = '', comments }: PatternData,
  context: RuleContext,
): LifeWarning[] {
  if (rule) return []
  const other = [name, ...comments]
    .filter((comment) => comment.length < MAX_LENGTH && HINT_OF_RULE.test(comment))
    .slice(0, MAX_TRIES)
    .map((comment) =>
      comment
        .replace(LABEL, '')
        .replace(/\s\(.*|[\s,;.]+$/, '')
        .trim(),
    )
    .find((text) => isOtherRule(text, context))
  if (!other) return []
  const message = `The rule ${quote(other)} is only in a comment, so the pattern is read as Life.`
  return [{ code: 'guessed', message }]
}

function isOtherRule(text: string, context: RuleContext): boolean {
  try {
    return parseRule(text, { ...context, marks: false }).rule.name !== LIFE
  } catch (error) {
    if (!(error instanceof LifeError)) throw error
    return (error.code === 'unsupported-rule' && !/\s/.test(text)) || Boolean(rarerRuleNamed(text))
  }
}
