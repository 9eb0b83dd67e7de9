import type { LifeWarning } from '../errors'
import { checkGrid, finite, spellSize, type AnyGrid } from '../topology/grid'
import type { Refuse } from './ruleBase'

/** Refuses edges that are mirrored or shifted. */
export function checkPlainEdges(grid: AnyGrid, refuse: Refuse): void {
  if (finite(grid)?.shift || (grid.topology !== 'torus' && grid.topology !== 'bounded')) {
    refuse(
      'runs only on the plane, on a torus with no shift, or within dead edges',
      'unsupported-rule',
    )
  }
}

/** The grid with each side as long as it needs to be, and a warning if that is longer. */
export function enlarge(
  grid: AnyGrid,
  lengthen: (side: number) => number,
  reason: string,
  warnings?: LifeWarning[],
): AnyGrid {
  const { columns, rows } = grid
  const enlarged = {
    ...grid,
    ...(columns && { columns: lengthen(columns) }),
    ...(rows && { rows: lengthen(rows) }),
  }
  if (enlarged.columns === columns && enlarged.rows === rows) return grid
  const board = finite(enlarged)
  if (board) checkGrid(board)
  const message = `The ${spellSize(grid)} board is enlarged to ${spellSize(enlarged)}, as ${reason}.`
  warnings?.push({ code: 'grid-differs', message })
  return enlarged
}

/** The `gridFor` of a rule that depends on a cell's parity, which must hold across joined edges. */
export function evenGrid(grid: AnyGrid, refuse: Refuse, warnings?: LifeWarning[]): AnyGrid {
  checkPlainEdges(grid, refuse)
  if (grid.topology === 'bounded') return grid
  return enlarge(
    grid,
    (side) => side + (side % 2),
    'this rule needs a torus with even sides',
    warnings,
  )
}
