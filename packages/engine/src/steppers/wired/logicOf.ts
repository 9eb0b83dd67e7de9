import type { LifeRule } from '../../rules/life/lifeRule'
import type { Rule } from '../../rules/rule'
import { blockLogic } from './blockLogic'
import { lifeLogic } from './lifeLogic'
import { countsNearTriangles, triangleLogic } from './triangleLogic'
import type { Logic } from './wires'

/** Whether a rule is stepped by its logic. */
export const isWired = (rule: Rule): boolean =>
  rule.family === 'larger'
    ? countsNearTriangles(rule)
    : rule.family === 'alternating' || rule.family === 'margolus'

/** The logic of a rule that `isWired`, for the generations of one parity. */
export function logicOf(rule: Rule, parity: number): Logic {
  switch (rule.family) {
    case 'alternating':
      return logicOf(rule.turns[parity] as Rule, parity)
    case 'margolus':
      return blockLogic(rule, parity)
    case 'larger':
      return triangleLogic(rule, parity)
    // Only a half of an alternating rule is left.
    default:
      return lifeLogic(rule as LifeRule)
  }
}
