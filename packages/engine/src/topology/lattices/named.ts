import { HEXAGONS } from './hexagons'
import type { Lattice, LatticeName } from './lattice'
import { SQUARES } from './squares'
import { TRIANGLES } from './triangles'

/** Most code takes its lattice from the rule, by `latticeOf`, and so fetches no other. */
export const LATTICES: Record<LatticeName, Lattice> = {
  square: SQUARES,
  hexagonal: HEXAGONS,
  triangular: TRIANGLES,
}
