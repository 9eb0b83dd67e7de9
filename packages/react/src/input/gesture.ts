import type { Point } from '@engine/topology'
import type { Board } from '../board/board'
import type { View } from '../board/camera/view'
import { onBoard } from '../board/document/regions'
import type { Lazy } from '../board/playback/parts'
import type { Store } from '../board/store/state'
import type { Sketch } from '../render/drawMarks'
import { mayChange, mayPlace } from './locks'
import type * as Selecting from './selectGesture'

/** What input acts on. */
export interface Surface {
  /** Read it at each use: a host that wraps its board may do so anew at every render. */
  readonly board: Board
  store: Store
  view: Pick<View, 'size'>
  /** The pixel of the view that is at a point of the window. */
  pixelAt(clientX: number, clientY: number): Point
  selecting: Lazy<typeof Selecting>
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
  /** How far any pointer may stray, in pixels, and still be a tap. */
  slop?: number
  drag?(to: Spot): void
  /** `again` says that it is the second of a double click. */
  tap?(again: boolean): void
  drop?(): void
  cancel?(): void
}

/** What a click, a tap or the space bar does to a cell. */
export function activate(board: Board, cell: Point, tool = board.getState().tool): void {
  const state = board.getState()
  const { x, y } = cell
  if (!onBoard(cell, state.grid ?? state.tube)) return
  if (state.inspecting) board.inspect(x, y).catch(board.report)
  else if (state.readOnly) return
  else if (tool === 'draw' && mayPlace(board, cell)) board.place(x, y).catch(board.report)
  else if (tool === 'erase' && state.cellAt(x, y) !== 0 && mayChange(board, cell))
    board.setCells([[x, y, 0]]).catch(board.report)
}
