import { latticeOfName } from './life/lifeRule'
import type { Rule, Traits } from './rule'

/** As `traitsOf(rule).lattice`, for a page that has no use for Life's other traits. */
export const latticeOf = (rule: Rule): Traits['lattice'] =>
  rule.family === 'life' ? latticeOfName(rule.name) : rule.lattice
