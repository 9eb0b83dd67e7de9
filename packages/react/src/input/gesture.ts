import type { Point } from '@engine/topology'
import type { Board } from '../board/board'
import { insidesOf } from '../board/createBoard'
import type { Locator, View } from '../board/core/camera/view'
import { onBoard } from '../board/core/document/regions'
import { gridOf, isShapeTool, stateDrawnOver } from '../board/core/store/selectors'
import type { Tool } from '../board/core/store/state'
import type { Store } from '../board/core/store/store'
import type { Sketch } from '../render/drawOverlay'
import { drawnWith, mayPlace } from './locks'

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
  else if (isShapeTool(tool)) markShape(board, cell, tool)
  else if (tool === 'draw' && (state.brush || state.symmetry === 'none')) {
    if (mayPlace(board, cell)) board.place(x, y).catch(board.report)
  } else if (tool === 'draw' || tool === 'erase') {
    const drawn = tool === 'erase' ? 0 : stateDrawnOver(state, state.cellAt(x, y))
    const cells = drawnWith(board, cell).filter(({ x, y }) => state.cellAt(x, y) !== drawn)
    if (cells.length > 0) board.setCells(cells.map(({ x, y }) => [x, y, drawn])).catch(board.report)
  }
}

/** Begins a line or a box at a cell, or else ends one there. A fill needs only the one cell. */
function markShape(board: Board, to: Point, tool: Tool): void {
  const { store, inTurn } = insidesOf(board)
  const { span } = store.getState()
  if (!span && tool !== 'fill') return store.setSpan({ from: to, to })
  store.setSpan(null)
  inTurn('command', async ({ load }) =>
    (await load.full()).drawShape(tool, { from: to, ...span, to }),
  )
}
