import type { Point } from '@engine/topology'
import type { Board } from '../board/board'
import { insidesOf } from '../board/createBoard'
import type { Locator, View } from '../board/core/camera/view'
import { onBoard } from '../board/core/document/regions'
import { gridOf } from '../board/core/store/selectors'
import type { Store } from '../board/core/store/store'
import type { Sketch } from '../render/drawOverlay'
import { mayChange, mayPlace } from './locks'

/** What input acts on. */
export interface InputTarget {
  /** Read it at each use: a host that wraps its board may do so anew at every render. */
  readonly board: Board
  store: Store
  view: Pick<View, 'size' | 'clearing'>
  pixelAt: Locator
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
  /** Whether it stays a tap for as long as it stays in its first cell. */
  byCells?: boolean
  drag?(to: Spot): void
  /** `again` says that it is the second of a double click. */
  tap?(again: boolean): void
  drop?(): void
  cancel?(): void
}

/** Tells the host of a click on a cell. Returns false if the host has prevented what it would do. */
export function announceClick(board: Board, { x, y }: Point): boolean {
  const now = board.getState()
  const state = onBoard({ x, y }, gridOf(now)) ? now.cellAt(x, y) : undefined
  let goesOn = true
  const preventDefault = (): void => void (goesOn = false)
  if (state !== undefined)
    insidesOf(board).host.emit('onCellClick', { x, y, state, preventDefault })
  return goesOn
}

/** What a click, a tap or the space bar does to a cell. */
export function activate(board: Board, cell: Point, tool = board.getState().tool): void {
  const state = board.getState()
  const { x, y } = cell
  if (!onBoard(cell, gridOf(state))) return
  if (state.inspecting) board.inspect(x, y).catch(board.report)
  else if (state.readOnly) return
  else if (tool === 'draw' && mayPlace(board, cell)) board.place(x, y).catch(board.report)
  else if (tool === 'erase' && state.cellAt(x, y) !== 0 && mayChange(board, cell))
    board.setCells([[x, y, 0]]).catch(board.report)
}
