import type { Board, BoardState, Camera, ColorMode, PatternFormat } from 'lifeboard'
import { formatPattern } from 'lifeboard/engine'

/** A board as links and storage hold it. Changing this shape needs a new version of both. */
export interface Snapshot {
  /** A pattern file, which carries the rule, grid, position and generation too. */
  cells: string
  camera: Camera
  colorMode: ColorMode
  /** The cell size of a board that goes on filling the window. */
  fillAt?: number
}

const COLOR_MODES: unknown[] = ['mono', 'age', 'change'] satisfies ColorMode[]
const MAX_CELL_SIZE = 256
const SMALL_POPULATION = 2 ** 15

export async function takeSnapshot(board: Board, format: PatternFormat): Promise<Snapshot> {
  const pattern = await board.getPattern()
  const { camera, colorMode, fills, cellSize } = board.getState()
  // A small board waits for no worker or download, so its save beats even an instant reload.
  const small = pattern.population <= SMALL_POPULATION
  const cells = small ? formatPattern(pattern, format) : await board.getText(format)
  return { cells, camera, colorMode, ...(fills && { fillAt: cellSize }) }
}

/** The state once every command sent so far is done. */
export const settledState = (board: Board): Promise<BoardState> =>
  board.getPattern().then(board.getState)

export async function applySnapshot(board: Board, snapshot: Snapshot): Promise<void> {
  const { cells, camera, colorMode, fillAt } = snapshot
  const resizes = fillAt !== undefined && fillAt !== board.getState().cellSize
  board.pause()
  await Promise.all([
    resizes && board.setCellSize(fillAt),
    board.open(cells, { fill: fillAt !== undefined }),
  ])
  board.setFollowing(false)
  board.setColorMode(colorMode)
  // Unless it was zoomed, a filling board belongs squarely in the window, whatever size that now is.
  if (camera.zoom !== fillAt) board.setCamera(camera)
}

export function isSnapshot(value: unknown): value is Snapshot {
  const { cells, camera, colorMode, fillAt = 1 } = (value ?? {}) as Snapshot
  return (
    typeof cells === 'string' &&
    [camera?.x, camera?.y, camera?.zoom, fillAt].every(Number.isFinite) &&
    camera.zoom > 0 &&
    fillAt >= 1 &&
    fillAt <= MAX_CELL_SIZE &&
    COLOR_MODES.includes(colorMode)
  )
}
