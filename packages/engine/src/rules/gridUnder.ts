import type { LifeWarning } from '../errors'
import { asTube, type AnyGrid } from '../topology/grid'
import { formatRule } from './formatRule'
import { parseRule, refuser } from './parseRule'
import type { Rule, RuleContext } from './rule'

/** The grid that a rule runs on when this one is asked for. It refuses one that the rule cannot take. */
export function gridUnder(
  rule: Rule,
  asked?: AnyGrid,
  context?: RuleContext,
  warnings?: LifeWarning[],
): AnyGrid | undefined {
  // Reading a tube's suffix checks its size, and that tubes run here.
  if (asTube(asked)) parseRule(formatRule(rule.name, asked), context)
  return asked && (rule.gridFor?.(asked, refuser(rule.name), warnings) ?? asked)
}
