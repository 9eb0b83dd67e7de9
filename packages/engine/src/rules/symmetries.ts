import type { Point } from '../topology/wrap'
import type { Symmetry } from './ruleBase'

export const IDENTITY: Symmetry = [1, 0, 0, 1]

/** Adding 0 turns -0 into 0. */
export const mapPoint = ([a, b, c, d]: Symmetry, { x, y }: Point): Point => ({
  x: a * x + b * y + 0,
  y: c * x + d * y + 0,
})

/** Every turn of a lattice, with and without a mirroring in the diagonal, which both lattices have. */
export function latticeSymmetries(lattice: 'square' | 'hexagonal'): Symmetry[] {
  const [count, turn]: [number, Symmetry] =
    lattice === 'square' ? [4, [0, -1, 1, 0]] : [6, [1, -1, 1, 0]]
  const all: Symmetry[] = []
  for (let east = { x: 1, y: 0 }, south = { x: 0, y: 1 }; all.length < 2 * count;) {
    all.push([east.x, south.x, east.y, south.y], [south.x, east.x, south.y, east.y])
    east = mapPoint(turn, east)
    south = mapPoint(turn, south)
  }
  return all
}
