import { modulo } from '../topology/wrap'
import { finite, type AnyGrid, type Grid } from '../topology/grid'
import { treeOf } from '../pattern/cellWriter'
import type { PatternData } from '../pattern/pattern'
import { cellsOf, type Cell, type CellTree } from '../pattern/tree'
import { joinCells, joinEdges } from '../pictures/joinEdges'
import { cellBounds } from './cellBounds'

export const isPlainTorus = (grid?: AnyGrid): grid is Grid =>
  finite(grid)?.topology === 'torus' && !finite(grid)?.shift

/** Puts an object that straddles a torus's edges in one piece, by cutting at its widest gaps. */
export function unwrap(tree: CellTree, grid?: AnyGrid): CellTree {
  if (!isPlainTorus(grid) || !tree.bounds) return tree
  if (2 * tree.bounds.width <= grid.columns && 2 * tree.bounds.height <= grid.rows) return tree
  return treeOf(unwrapCells([...cellsOf(tree)], grid))
}

/** On a torus, a gap inside an object may be wider than the one around it, so it is also tried as it lies. */
export const shapesOf = ({ tree, grid }: PatternData): CellTree[] => [
  ...new Set([isPlainTorus(grid) ? unwrap(tree, grid) : joinEdges(tree, grid)(tree), tree]),
]

export function unwrapCells(cells: Cell[], grid?: AnyGrid): Cell[] {
  if (!grid || cells.length === 0) return cells
  if (!isPlainTorus(grid)) return joinCells(cells, cellBounds(cells), grid)
  const left = afterWidestGap(
    cells.map(([x]) => x),
    grid.columns,
  )
  const top = afterWidestGap(
    cells.map(([, y]) => y),
    grid.rows,
  )
  return cells.map(([x, y, state]) => [
    left + modulo(x - left, grid.columns),
    top + modulo(y - top, grid.rows),
    state,
  ])
}

function afterWidestGap(positions: number[], size: number): number {
  const used = [...new Set(positions)].sort((a, b) => a - b)
  const gaps = used.map(
    (position, index) => position - (used[index - 1] ?? used[used.length - 1] - size),
  )
  return used[gaps.reduce((widest, gap, index) => (gap > gaps[widest] ? index : widest), 0)]
}
