import type { Lattice } from '../topology/lattices/lattice'
import { LATTICES } from '../topology/lattices/named'
import { latticeOfName } from './life/lifeRule'
import type { Rule } from './rule'

/** As `traitsOf(rule).lattice`, for a page that has no use for Life's other traits. */
export const latticeOf = (rule: Rule): Lattice =>
  LATTICES[
    rule.family === 'life'
      ? latticeOfName(rule.name)
      : rule.family === 'larger'
        ? rule.neighbourhood.lattice
        : rule.lattice
  ]
