import { aboutHub } from './aboutHub'
import type { Lattice } from './lattice'
import { SQUARES } from './squares'

/** Squares in blocks of 2×2, which move one cell down and right at each generation. */
export const BLOCKS: Lattice = {
  ...SQUARES,
  aboutHub,
  // A mirror runs between cells, and a quarter turn is about a block's middle or its corner.
  hubNear(x, y, quarterTurn) {
    const [column, row] = [Math.floor(x), Math.floor(y)]
    return { x: column + 0.5, y: row + 0.5 - (quarterTurn ? (column ^ row) & 1 : 0) }
  },
}
