import { LifeError, type LifeWarning } from '../../errors'
import type { PatternData } from '../../pattern/pattern'
import { foreignFamily } from '../../rules/foreignFamilies'
import { MARKS_SUFFIX } from '../../rules/life/readLife'
import { rarerRuleNamed } from '../../rules/moreNames'
import { parseRule } from '../../rules/parseRule'
import { LIFE, type RuleOptions } from '../../rules/rule'
import { ruleFileName } from '../../rules/ruleFileName'
import { HINT_OF_RULE } from '../common'
import { quote } from '../read/lines'

const LABEL = /^\s*(the )?rule(s|string)?\b\s*([:=]|is\b)?/i
const BUILT_IN_NAME = /^(wire world|langton\S* ant)$/i
const MAX_LENGTH = 200
/** Each try may build a rule or an error, which is slow. */
const MAX_TRIES = 100

/** Warns if a pattern that names no rule, and so runs as Life, has another in a comment. */
export function ruleWarnings(
  { rule, name = '', comments }: PatternData,
  options: RuleOptions,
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
    .find((text) => isOtherRule(text, options))
  if (!other) return []
  const message = `The rule ${quote(other)} is only in a comment, so the pattern is read as Life.`
  return [{ code: 'guessed', message }]
}

/** It does without the further families, so that a comment never has them fetched. */
function isOtherRule(text: string, { ruleFiles }: RuleOptions): boolean {
  const name = text.replace(/:[TPKCS]\d\S*$/i, '')
  try {
    return parseRule(name, { marks: false }).rule.name !== LIFE
  } catch (error) {
    if (!(error instanceof LifeError)) throw error
    // A family is told by how its rules begin or end, which some prose would match too.
    const isOneWord = !/[^\s,/]\s+[^\s,/]/.test(name)
    return (
      (isOneWord && (error.code === 'unsupported-rule' || foreignFamily(name) !== undefined)) ||
      BUILT_IN_NAME.test(name) ||
      rarerRuleNamed(name.replace(MARKS_SUFFIX, '')) !== undefined ||
      [ruleFiles ?? []]
        .flat()
        .some((file) => ruleFileName(file)?.toLowerCase() === name.toLowerCase())
    )
  }
}
