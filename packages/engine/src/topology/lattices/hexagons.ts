import type { CellShape, Lattice } from './lattice'

// One shear takes square coordinates to where hexagons are seen:
//
//     a b .          a b .
//     c X d   ──►   c X d
//     . e f        . e f

const HEXAGON: CellShape = {
  drop: 0,
  corners: [
    [-1 / 3, -2 / 3],
    [1 / 3, -1 / 3],
    [2 / 3, 1 / 3],
    [1 / 3, 2 / 3],
    [-1 / 3, 1 / 3],
    [-2 / 3, -1 / 3],
  ],
}

export const HEXAGONS: Lattice = {
  name: 'hexagonal',
  // Seven eighths is within 1% of a regular hexagon's, and is exact in binary and in text.
  slant: [0.5, 0.875],
  tips: [0, 0.25],
  turn: [1, -1, 1, 0],
  shapeAt: () => HEXAGON,
  // A hexagon has no neighbour up and to the right, so a step that way takes two.
  stepsAlong: (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dx - dy)),
  hubNear: (x, y) => ({ x: Math.floor(x), y: Math.floor(y) }),
}
