import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import { finish, type Work } from '@engine/pattern'
import { containsCell, modulo, wrapCell, type Point } from '@engine/topology'
import { MAX_EDITED_CELLS } from '../../../runner/edit'
import { line } from '../../core/document/line'
import { imagesOf } from '../../core/document/symmetry'
import type { BoardOptions } from '../../core/options/options'
import { gridOf } from '../../core/store/selectors'
import type { BoardState, Span } from '../../core/store/state'
import { flood, type Ground, type Run } from './flood'

/** A preview is made anew for every frame, so a larger fill has none, and a longer line is refused. */
const MAX_SKETCHED_CELLS = 2 ** 16

/** A board, and how far its cells are known to be alike, if more than their states are known. */
export type Surface = BoardState & Partial<Pick<Ground, 'stretchAt'>>

/** What the tool in hand draws between two cells, before symmetry and locks. A fill starts from the second. */
export function* shapeOf(
  board: Surface,
  { from, to }: Span,
  maxCells = MAX_EDITED_CELLS,
): Work<Run[]> {
  const { tool, geometry: lattice, drawState, cellAt } = board
  if (tool === 'fill') {
    // The second half of a double click lands on what the first has filled.
    if (cellAt(to.x, to.y) === drawState) return []
    return yield* flood(to, groundOf(board, to), lattice, maxCells)
  }
  if (Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) >= MAX_SKETCHED_CELLS) {
    const message = `A line or a box can be at most ${spell(MAX_SKETCHED_CELLS)} cells across.`
    throw new LifeError('limit', message)
  }
  const corners =
    tool === 'line' ? [from, to] : [from, { ...from, x: to.x }, to, { ...to, x: from.x }, from]
  const cells = corners.slice(1).flatMap((corner, side) => line(corners[side], corner, lattice))
  return cells.map(({ x, y }) => [x, x, y])
}

/** Reads across joined edges. The open is past a dead edge, all the way round, or beyond every cell. */
function groundOf(board: Surface, start: Point): Ground {
  const [{ bounds, cellAt, stretchAt }, grid] = [board, gridOf(board)]
  const { columns = Infinity, rows = Infinity } = grid ?? {}
  const toEdge = (x: number, step: number): number =>
    grid?.columns ? columns - modulo(step > 0 ? x : -1 - x, columns) : Infinity
  return {
    stateAt(x, y) {
      const cell = wrapCell(grid, x, y)
      if (!cell || !bounds || Math.abs(x - start.x) >= columns || Math.abs(y - start.y) >= rows)
        return
      // Across a joined edge, even a cell beyond the bounds may be enclosed.
      const within = [grid?.columns ? bounds.x : cell.x, grid?.rows ? bounds.y : cell.y] as const
      return containsCell(bounds, ...within) ? cellAt(cell.x, cell.y) : undefined
    },
    stretchAt(x, y, step) {
      // Past a twisted edge a row runs backward, and past a sphere's it is a column.
      const [cell, next] = [wrapCell(grid, x, y), wrapCell(grid, x + step, y)]
      if (!stretchAt || !cell || next?.y !== cell.y || Math.abs(next.x - cell.x) !== 1) return 1
      const way = next.x - cell.x
      const toOpen = columns - step * (x - start.x)
      return Math.min(toOpen, toEdge(x, step), toEdge(cell.x, way), stretchAt(cell.x, cell.y, way))
    },
  }
}

/** The cells that a shape sets: its own and their images, less those that are locked. */
export function* cellsOfShape(
  runs: Run[],
  board: BoardState,
  { canEdit }: BoardOptions,
): Generator<Point> {
  for (const [left, right, y] of runs) {
    for (let x = left; x <= right; x++) {
      const cell = wrapCell(gridOf(board), x, y)
      for (const image of cell ? imagesOf(cell, board) : [])
        if (!canEdit || canEdit(image.x, image.y)) yield image
    }
  }
}

/** The cells that the tool in hand would set. There are none for a fill that reaches out of view. */
export function previewOf(board: BoardState, options: BoardOptions): Point[] {
  const { tool, cursor } = board
  const span = board.span ?? (tool === 'fill' && cursor && { from: cursor, to: cursor })
  if (!span) return []
  try {
    return [...cellsOfShape(finish(shapeOf(board, span, MAX_SKETCHED_CELLS)), board, options)]
  } catch (error) {
    // The refusal is for the click to tell of.
    if (error instanceof LifeError) return []
    throw error
  }
}
