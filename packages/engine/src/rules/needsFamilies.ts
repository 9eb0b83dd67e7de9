import type { PatternInfo } from '../pattern/pattern'
import { asTube } from '../topology/grid'
import { parseRule } from './parseRule'
import { LIFE, type RuleOptions } from './rule'

/**
 * Whether a rule's spelling, or a pattern's rule and grid, is anything that Life's own reader does
 * not settle alone: a further family, a rarer name, a typo, a tube, marks, or a rule file's name.
 */
export function needsFamilies(rule: string | PatternInfo, options?: RuleOptions): boolean {
  if (typeof rule === 'object')
    return Boolean(rule.ruleFile ?? asTube(rule.grid)) || needsFamilies(rule.rule ?? LIFE, options)
  try {
    parseRule(rule, { ...options, families: undefined })
    return false
  } catch {
    return true
  }
}
