import type { AnyGrid, Point } from '@engine/topology'
import type { BoardState } from './state'

/** The finite board or the tube, which the state shows as two fields. */
export const gridOf = ({ grid, tube }: Pick<BoardState, 'grid' | 'tube'>): AnyGrid | undefined =>
  grid ?? tube ?? undefined

/** Whether users may not change cells at the moment. */
export const isLocked = (state: BoardState): boolean => state.readOnly || state.inspecting

/** Whether a pixel is many cells, so that there is no telling which of them a pointer would draw. */
export const isTooFarToDraw = ({ camera, brush, tool }: BoardState): boolean =>
  camera.zoom < 1 && (tool === 'erase' || (tool === 'draw' && !brush))

/** The state that drawing gives a cell that has this one. With no state picked, it erases a dying cell too. */
export const stateDrawnOver = ({ drawState, stateInfo }: BoardState, cell = 0): number =>
  cell === drawState || (cell && drawState === 1 && !stateInfo) ? 0 : drawState

/** Where the brush's corner lands, for a click on a cell. */
export const brushCorner = ({ brushOffset }: BoardState, { x, y }: Point): Point => ({
  x: x + brushOffset.x,
  y: y + brushOffset.y,
})

/** Whether the board is on the move, so that Go becomes Stop. */
export const isBusy = (state: BoardState): boolean =>
  state.running || state.progress?.task === 'jump'

/** Whether the rule has a colour for each state. The colour mode then picks only the background. */
export const hasOwnColors = ({ stateInfo }: Pick<BoardState, 'stateInfo'>): boolean =>
  Boolean(stateInfo?.[1].color)
