import type { PatternInfo } from '../pattern/pattern'
import { asTube } from '../topology/grid'
import { isBeyondLife } from './parseRule'
import { LIFE, type RuleOptions } from './rule'

/**
 * Whether a rule's spelling, or a pattern's rule and grid, is anything that Life's own reader does
 * not settle alone: a further family, a rarer name, a typo, a tube, marks, or a rule file's name.
 */
export const needsFamilies = (rule: string | PatternInfo, options?: RuleOptions): boolean =>
  typeof rule === 'object'
    ? Boolean(rule.ruleFile ?? asTube(rule.grid)) || isBeyondLife(rule.rule ?? LIFE, options)
    : isBeyondLife(rule, options)
