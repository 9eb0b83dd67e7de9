import type { LifeWarning } from '../errors'
import { finite, type AnyGrid } from '../topology/grid'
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
  const grid = finite(asked)
  if (grid) return rule.gridFor?.(grid, refuser(rule.name), warnings) ?? grid
  // Reading a tube's suffix checks its size, and that the rule runs in a tube.
  if (asked) parseRule(formatRule(rule.name, asked), context)
  return asked
}
