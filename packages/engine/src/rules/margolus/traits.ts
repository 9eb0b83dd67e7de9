import type { Symmetry, Traits } from '../ruleBase'
import { latticeSymmetries, mapPoint } from '../symmetries'
import { BLOCK_AROUND, cornerOf, CORNERS } from './blocks'

export function margolusTraits(table: readonly number[]): Traits {
  const keepsTable = (symmetry: Symmetry): boolean =>
    table.every((next, block) => table[turn(block, symmetry)] === turn(next, symmetry))
  return {
    lattice: 'square',
    neighbours: [-1, 0, 1]
      .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
      .filter(({ x, y }) => x || y),
    neighboursAt: (place, generation) =>
      BLOCK_AROUND[cornerOf(place, generation)].filter(({ x, y }) => x || y),
    symmetries: latticeSymmetries('square').filter(keepsTable),
    pivot: { x: 0.5, y: 0.5 },
    hasCensus: false,
    stateName: (state) => (state ? 'alive' : 'dead'),
    stateColor: () => undefined,
    isAlive: (state) => state === 1,
    fate: (state, next) =>
      next ? (state ? 'survival' : 'birth') : state ? 'arrangement' : 'empty',
  }
}

/** A block, turned or mirrored about its middle. */
const turn = (block: number, symmetry: Symmetry): number =>
  CORNERS.reduce((turned, corner, bit) => {
    const { x, y } = mapPoint(symmetry, { x: corner.x - 0.5, y: corner.y - 0.5 })
    return turned | (((block >> bit) & 1) << cornerOf({ x: x + 0.5, y: y + 0.5 }, 0))
  }, 0)
