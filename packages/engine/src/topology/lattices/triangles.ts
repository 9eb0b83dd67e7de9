import type { CellShape, Lattice } from './lattice'

// A triangle is two columns wide, and shares each with a neighbour. Cell 0, 0 points down.
//
//     ─────────────────
//     ╲ 0 ╱ ╲ 2 ╱ ╲ 4 ╱
//      ╲ ╱ 1 ╲ ╱ 3 ╲ ╱
//       ─────────────

const DOWN: CellShape = {
  drop: -1 / 6,
  corners: [
    [-1, -1 / 3],
    [1, -1 / 3],
    [0, 2 / 3],
  ],
}
const UP: CellShape = {
  drop: 1 / 6,
  corners: [
    [1, 1 / 3],
    [-1, 1 / 3],
    [0, -2 / 3],
  ],
}

export const TRIANGLES: Lattice = {
  name: 'triangular',
  // Seven quarters is within 1% of an equilateral triangle's.
  slant: [0, 1.75],
  tips: [0.5, 0],
  turn: [0.5, -1.5, 0.5, 0.5],
  shapeAt: (x, y) => ((x ^ y) & 1 ? UP : DOWN),
  // A line crosses two triangles for each row, and is looked at often enough to find those that it clips.
  stepsAlong: (dx, dy) => 2 * Math.abs(dx) + 4 * Math.abs(dy),
  // A mirror runs through a column of tips, or between two rows.
  hubNear: (x, y) => ({ x: Math.floor(x), y: Math.floor(y) + 0.5 }),
}
