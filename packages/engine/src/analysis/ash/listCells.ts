import { lowestBit } from '../../pattern/bits'
import { forEachLeaf } from '../../pattern/forEachLeaf'
import { LEAF_SIZE, type Cell, type CellTree } from '../../pattern/tree'

type Leaf = { x: number; y: number; firstRow: number }

/** A two-state tree's cells in reading order, as `cellsOf` gives them, but all at once and sooner. */
export function listCells(tree: CellTree): Cell[] {
  const leaves: Leaf[] = []
  forEachLeaf(tree, tree.occupied, (x, y, firstRow) => leaves.push({ x, y, firstRow }))
  // The leaves of a band come from left to right already.
  leaves.sort((a, b) => a.y - b.y)
  const cells: Cell[] = []
  for (let first = 0, end = 0; first < leaves.length; first = end) {
    while (end < leaves.length && leaves[end].y === leaves[first].y) end++
    for (let row = 0; row < LEAF_SIZE; row++) listRow(tree.leaves, leaves, first, end, row, cells)
  }
  return cells
}

function listRow(
  rows: Uint16Array,
  leaves: Leaf[],
  first: number,
  end: number,
  row: number,
  cells: Cell[],
): void {
  for (let index = first; index < end; index++) {
    const leaf = leaves[index]
    for (let bits = rows[leaf.firstRow + row]; bits; bits &= bits - 1) {
      cells.push([leaf.x + lowestBit(bits), leaf.y + row, 1])
    }
  }
}
