import { HEXAGONS } from '../topology/lattices/hexagons'
import type { Lattice } from '../topology/lattices/lattice'
import { SQUARES } from '../topology/lattices/squares'
import { latticeOfName } from './life/lifeRule'
import type { Rule } from './rule'

const OF_LIFE = { square: SQUARES, hexagonal: HEXAGONS }

/** A further family brings its lattice with it, so that a page that runs Life fetches only these two. */
export const latticeOf = (rule: Rule): Lattice => rule.geometry ?? OF_LIFE[latticeOfName(rule.name)]
