import { containsCell, gridRect, type Point } from '@engine/topology'
import type { Board } from '../board/board'
import type { View } from '../board/camera/view'
import type { BoardState, Store } from '../board/store/state'
import type { Sketch } from '../render/drawMarks'

/** What input acts on. */
export interface Surface {
  /** Read it at each use: a host that wraps its board may do so anew at every render. */
  readonly board: Board
  store: Store
  view: Pick<View, 'size'>
  setSketch(sketch: Sketch): void
  /** Whether the board takes the plain wheel and every touch, which otherwise scroll the page. */
  capturesGestures(): boolean
}

/** A place on the view, in CSS pixels and in cells. */
export interface Spot {
  pixel: Point
  cell: Point
}

/** One press of one pointer. It ends in exactly one of `tap`, `drop` and `cancel`. */
export interface Gesture {
  drag?(to: Spot): void
  tap?(): void
  drop?(): void
  cancel?(): void
}

export const onBoard = ({ grid }: BoardState, { x, y }: Point): boolean =>
  !grid || containsCell(gridRect(grid), x, y)

/** What a click, a tap or the space bar does to a cell. */
export function activate(board: Board, cell: Point): void {
  const state = board.getState()
  const { x, y } = cell
  if (!onBoard(state, cell)) return
  if (state.inspecting) board.inspect(x, y).catch(board.report)
  else if (state.readOnly) return
  else if (state.tool === 'draw') board.place(x, y).catch(board.report)
  else if (state.tool === 'erase' && state.cellAt(x, y) !== 0)
    board.setCells([[x, y, 0]]).catch(board.report)
}
