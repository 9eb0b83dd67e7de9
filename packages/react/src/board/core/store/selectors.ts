import type { AnyGrid, Point, Rect } from '@engine/topology'
import { ontoBoard } from '../document/regions'
import type { BoardState, Tool } from './state'

/** The finite board or the tube, which the state shows as two fields. */
export const gridOf = ({ grid, tube }: Pick<BoardState, 'grid' | 'tube'>): AnyGrid | undefined =>
  grid ?? tube ?? undefined

/** Whether users may not change cells at the moment. */
export const isLocked = (state: BoardState): boolean => state.readOnly || state.inspecting

export const isShapeTool = (tool: Tool): boolean =>
  tool === 'line' || tool === 'box' || tool === 'fill'

/** Whether the tool sets single cells, as all do but Select, Pan and a brush. */
export const isDrawing = ({ brush, tool }: BoardState): boolean =>
  tool === 'draw' ? !brush : tool === 'erase' || isShapeTool(tool)

/** Whether a pixel is many cells, so that there is no telling which of them a pointer would draw. */
export const isTooFarToDraw = (state: BoardState): boolean =>
  state.camera.zoom < 1 && isDrawing(state)

/** The state that drawing gives a cell that has this one. With no state picked, it erases a dying cell too. */
export const stateDrawnOver = ({ drawState, stateInfo }: BoardState, cell = 0): number =>
  cell === drawState || (cell && drawState === 1 && !stateInfo) ? 0 : drawState

/** Where the brush's corner lands, for a click on a cell. */
export function brushCorner(state: BoardState, { x, y }: Point): Point {
  const { brush, brushOffset, geometry, generation } = state
  const to = { x: x + brushOffset.x, y: y + brushOffset.y }
  return (
    (brush?.bounds &&
      geometry.land?.(brush.bounds, to, undefined, generation - brush.generation)) ??
    to
  )
}

/** Where some cells land, when they are moved toward a place on the board or beyond it. */
export function landing(state: BoardState, from: Rect, toward: Rect): Rect {
  const [grid, to] = [gridOf(state), ontoBoard(toward, gridOf(state))]
  return { ...to, ...state.geometry.land?.(from, to, grid) }
}

/** Whether the board is on the move, so that Go becomes Stop. */
export const isBusy = (state: BoardState): boolean =>
  state.running || state.progress?.task === 'jump'

/** Whether the rule has a colour for each state. The colour mode then picks only the background. */
export const hasOwnColors = ({ stateInfo }: Pick<BoardState, 'stateInfo'>): boolean =>
  Boolean(stateInfo?.[1].color)
