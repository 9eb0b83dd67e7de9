import { lowestBit } from '../../pattern/bits'
import { forEachLeaf } from '../../pattern/forEachLeaf'
import { LEAF_SIZE, type CellTree } from '../../pattern/tree'

/** Cells in reading order, without an array for each. */
export interface CellList {
  readonly xs: number[]
  readonly ys: number[]
}

/** The leaves of one band, from left to right. */
type Band = { firstRow: number; x: number }[]

export function listCells(tree: CellTree): CellList {
  const bands = new Map<number, Band>()
  forEachLeaf(tree, tree.occupied, (x, y, firstRow) => {
    // Truncating changes no value, but has it stored as an integer where it fits, which is quicker.
    const leaf = { firstRow, x: Math.trunc(x) }
    if (!bands.get(y)?.push(leaf)) bands.set(y, [leaf])
  })
  const cells: CellList = { xs: [], ys: [] }
  for (const [y, band] of [...bands].sort((a, b) => a[0] - b[0])) {
    for (let row = 0; row < LEAF_SIZE; row++)
      listRow(tree.leaves, band, row, Math.trunc(y + row), cells)
  }
  return cells
}

function listRow(rows: Uint16Array, band: Band, row: number, y: number, cells: CellList): void {
  for (let index = 0; index < band.length; index++) {
    const { firstRow, x } = band[index]
    for (let bits = rows[firstRow + row]; bits; bits &= bits - 1) {
      cells.xs.push(x + lowestBit(bits))
      cells.ys.push(y)
    }
  }
}
