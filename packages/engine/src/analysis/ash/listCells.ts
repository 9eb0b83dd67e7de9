import { lowestBit } from '../../pattern/bits'
import { forEachLeaf } from '../../pattern/forEachLeaf'
import { LEAF_SIZE, type CellTree } from '../../pattern/tree'

/** Cells in reading order, without an array for each. */
export interface CellList {
  readonly xs: number[]
  readonly ys: number[]
}

interface Leaf {
  readonly x: number
  readonly y: number
  readonly firstRow: number
  /** A bit for each row that has cells. Most rows of ash have none. */
  readonly rows: number
}

export function listCells(tree: CellTree): CellList {
  const leaves: Leaf[] = []
  forEachLeaf(tree, tree.occupied, (x, y, firstRow) => {
    let rows = 0
    for (let row = 0; row < LEAF_SIZE; row++)
      rows |= Number(tree.leaves[firstRow + row] !== 0) << row
    // Truncating changes no value, but has it stored as an integer where it fits, which is quicker.
    leaves.push({ x: Math.trunc(x), y: Math.trunc(y), firstRow, rows })
  })
  leaves.sort((a, b) => a.y - b.y)
  const cells: CellList = { xs: [], ys: [] }
  for (let start = 0, end = 0; start < leaves.length; start = end) {
    let rows = 0
    while (end < leaves.length && leaves[end].y === leaves[start].y) rows |= leaves[end++].rows
    for (; rows; rows &= rows - 1) {
      for (let index = start; index < end; index++)
        listRow(tree, leaves[index], lowestBit(rows), cells)
    }
  }
  return cells
}

function listRow(
  { leaves }: CellTree,
  { x, y, firstRow }: Leaf,
  row: number,
  cells: CellList,
): void {
  for (let bits = leaves[firstRow + row]; bits; bits &= bits - 1) {
    cells.xs.push(x + lowestBit(bits))
    cells.ys.push(y + row)
  }
}
