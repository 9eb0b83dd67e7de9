import { hasState } from '../pattern/hasState'
import { oddCells } from '../pattern/oddCells'
import type { PatternData } from '../pattern/pattern'
import { BOUNDARY } from './marks/boundary'
import { hasMarks, parseRule } from './parseRule'
import { LIFE, type RuleContext } from './rule'

/** Whether a pattern has marks that change which cells live. */
export const hasKillingMarks = (pattern: PatternData): boolean =>
  hasMarks(pattern) && hasState(pattern.tree, BOUNDARY)

/** A History or Super pattern as its live cells under the plain rule. Any other stays as it is. */
export function withoutMarks(
  pattern: PatternData,
  families?: RuleContext['families'],
): PatternData {
  if (!hasMarks(pattern)) return pattern
  const { rule } = parseRule(pattern.rule ?? LIFE, { families, marks: false })
  return { ...pattern, rule: rule.name, tree: oddCells(pattern.tree) }
}

/** As `withoutMarks`, but only if the live cells then have the same future. */
export const withoutIdleMarks = (
  pattern: PatternData,
  families?: RuleContext['families'],
): PatternData => (hasKillingMarks(pattern) ? pattern : withoutMarks(pattern, families))
