import type { Lattice } from './lattice'

export const SQUARES: Lattice = {
  name: 'square',
  slant: [0, 1],
  tips: [0, 0],
  turn: [0, -1, 1, 0],
  stepsAlong: (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy)),
  // A quarter turn is about a cell or a corner, and never the middle of a side.
  hubNear: (x, y, quarterTurn) =>
    quarterTurn && (x + y) % 1 ? { x: Math.floor(x), y: Math.floor(y) } : { x, y },
}
