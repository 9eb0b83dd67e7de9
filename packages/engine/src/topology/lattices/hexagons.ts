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

/** Three sets of parallel lines cut hexagons into triangles, and two of them decide each coordinate. */
const along = (x: number, y: number): number =>
  Math.floor((Math.floor(2 * x - y - 0.5) + Math.floor(x + y) + 1) / 3)

export const HEXAGONS: Lattice = {
  name: 'hexagonal',
  // Seven eighths is within 1% of a regular hexagon's, and is exact in binary and in text.
  slant: [0.5, 0.875],
  tips: [0, 0.25],
  shapeAt: () => HEXAGON,
  cellAround: ({ x, y }) => ({ x: along(x, y), y: along(y, x) }),
}
