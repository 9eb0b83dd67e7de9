import { lowestBit } from '../../pattern/bits'
import { LEAF_SIZE, leafStrips, type CellTree, type Strip } from '../../pattern/tree'

/** Cells in reading order, without an array for each. */
export interface CellList {
  readonly xs: number[]
  readonly ys: number[]
}

export function listCells(tree: CellTree): CellList {
  const cells: CellList = { xs: [], ys: [] }
  for (const strip of leafStrips(tree)) {
    for (let row = 0; row < LEAF_SIZE; row++) listRow(tree.leaves, strip, row, cells)
  }
  return cells
}

function listRow(leaves: Uint16Array, strip: Strip, row: number, { xs, ys }: CellList): void {
  const { ids } = strip
  // Truncating changes no value, but has it stored as an integer where it fits, which is quicker.
  const y = Math.trunc(strip.y + row)
  for (let index = 0; index < ids.length; index++) {
    for (let bits = leaves[row - ids[index] * LEAF_SIZE]; bits; bits &= bits - 1) {
      xs.push(Math.trunc(strip.xs[index] + lowestBit(bits)))
      ys.push(y)
    }
  }
}
