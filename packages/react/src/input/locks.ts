import { wrapCell, type Point, type Rect } from '@engine/topology'
import type { Board } from '../board/board'
import { insidesOf } from '../board/createBoard'
import { quarterTurn } from '../board/core/document/regions'
import { imagesOf } from '../board/core/document/symmetry'
import type { BoardOptions } from '../board/core/options/options'
import { brushCorner, isLocked, landing } from '../board/core/store/selectors'

/** A larger region counts as locked, as asking about each of its cells would take too long. */
const MAX_ASKED_CELLS = 2 ** 18

const canEditOf = (board: Board): BoardOptions['canEdit'] => insidesOf(board).host.options.canEdit

/** Whether users may change every cell of a region, or one cell. */
export function mayChange(
  board: Board,
  { x, y, width = 1, height = 1 }: Point & Partial<Rect>,
): boolean {
  const canEdit = canEditOf(board)
  if (!canEdit) return true
  let allowed = width * height <= MAX_ASKED_CELLS
  for (let at = 0; allowed && at < width * height; at++)
    allowed = canEdit(x + (at % width), y + Math.floor(at / width))
  return allowed
}

/** The cells that drawing on one changes: itself and its images, less those that are locked. */
export const drawnWith = (board: Board, cell: Point): Point[] =>
  imagesOf(cell, board.getState()).filter((image) => mayChange(board, image))

/** Whether a click on a cell would change only cells that users may. */
export function mayPlace(board: Board, { x, y }: Point): boolean {
  const state = board.getState()
  const { brush, pasting, grid, cellAt } = state
  const corner = brush?.bounds
  if (!corner || !canEditOf(board) || (cellAt(x, y) && !pasting)) return mayChange(board, { x, y })
  const at = brushCorner(state, { x, y })
  return [...brush.cells()].every(([across, down]) => {
    const cell = wrapCell(grid ?? undefined, at.x + across - corner.x, at.y + down - corner.y)
    return !cell || mayChange(board, cell)
  })
}

/** Whether there is a selection that users may change, both where it is and where it would go. */
export function mayChangeSelection(board: Board, target?: (selection: Rect) => Rect): boolean {
  const state = board.getState()
  const { selection } = state
  if (!selection || isLocked(state) || !mayChange(board, selection)) return false
  return !target || mayChange(board, landing(state, selection, target(selection)))
}

/** Whether there is a selection or a brush that users may turn, or else flip. */
export function mayTransform(board: Board, turns: boolean): boolean {
  const state = board.getState()
  return state.selection
    ? mayChangeSelection(board, turns ? quarterTurn : undefined)
    : state.brush !== null && !isLocked(state)
}

/** Whether there is a brush or a selection that users may advance. There is no telling beforehand which cells a selection will reach. */
export const mayAdvance = (board: Board): boolean =>
  mayTransform(board, false) && !(board.getState().selection && canEditOf(board))

/** Whether there is a selection, and users may change every cell that could lie outside it. */
export function mayCrop(board: Board): boolean {
  const { bounds } = board.getState()
  return !!bounds && mayChangeSelection(board, () => bounds)
}

/** A paste may replace the whole board, locked cells and all. */
export const mayPaste = (board: Board): boolean => !board.getState().readOnly && !canEditOf(board)
