import type { Board, BoardState, Camera, ColorMode, Rect } from 'lifeboard'
import { useUi, type Size } from '../ui'

/** A board as links and storage hold it. Any change but a new optional field needs a new version of both. */
export interface Snapshot {
  /** A pattern file, which carries the rule, grid, position and generation too. */
  cells: string
  /** The run's start as a pattern file, if the board has run on from it. */
  runStart?: string
  camera: Camera
  /** The size of the view that the camera was for, in pixels. */
  viewSize?: Size
  colorMode: ColorMode
  /** The cell size of a board that goes on filling the window. */
  fillAt?: number
}

const COLOR_MODES: unknown[] = ['mono', 'age', 'change'] satisfies ColorMode[]
const MAX_CELL_SIZE = 256

export function viewOf({
  camera,
  colorMode,
  fills,
  cellSize,
}: BoardState): Omit<Snapshot, 'cells'> {
  const viewSize = useUi.getState().stage
  return { camera, colorMode, ...(viewSize && { viewSize }), ...(fills && { fillAt: cellSize }) }
}

/** The state once every command sent so far is done. */
export const settledState = (board: Board): Promise<BoardState> =>
  board.getPattern().then(board.getState)

export async function applySnapshot(board: Board, snapshot: Snapshot): Promise<void> {
  const { cells, runStart, colorMode, fillAt } = snapshot
  const resizes = fillAt !== undefined && fillAt !== board.getState().cellSize
  board.pause()
  await Promise.all([
    resizes && board.setCellSize(fillAt),
    board.open(cells, { fill: fillAt !== undefined, runStart }),
  ])
  board.setFollowing(false)
  board.setColorMode(colorMode)
  showSameCells(board, snapshot)
}

function showSameCells(board: Board, { camera, viewSize, fillAt }: Snapshot): void {
  const [{ grid, lattice }, { stage }] = [board.getState(), useUi.getState()]
  const span = (middle: number, pixels: number, side?: number): [number, number] => {
    const [least, most] = side ? [0, side] : [-Infinity, Infinity]
    const reach = pixels / 2 / camera.zoom
    const first = Math.max(least, Math.round(middle - reach))
    return [first, Math.max(1, Math.min(most, Math.round(middle + reach)) - first)]
  }
  const [x, width] = span(camera.x, viewSize?.width ?? 0, grid?.columns)
  const [y, height] = span(camera.y, viewSize?.height ?? 0, grid?.rows)
  const seen: Rect = { x, y, width, height }
  // Unless it was zoomed in, a filling board belongs squarely in the window, whatever size that now is.
  if (fillAt && (camera.zoom === fillAt || (width === grid?.columns && height === grid.rows)))
    return
  const otherSize =
    viewSize && stage && (viewSize.width !== stage.width || viewSize.height !== stage.height)
  if (!otherSize) return board.setCamera(camera)
  // Only on squares is what was in view this rectangle of cells.
  if (lattice === 'square' && Object.values(seen).every((value) => Math.abs(value) < 2 ** 52))
    return board.fit(seen)
  const scale = Math.min(stage.width / viewSize.width, stage.height / viewSize.height)
  board.setCamera({ ...camera, zoom: camera.zoom * scale })
}

export function isSnapshot(value: unknown): value is Snapshot {
  const {
    cells,
    runStart = '',
    camera,
    viewSize,
    colorMode,
    fillAt = 1,
  } = (value ?? {}) as Snapshot
  const { width = 1, height = 1 } = viewSize ?? {}
  return (
    [cells, runStart].every((text) => typeof text === 'string') &&
    [camera?.x, camera?.y, camera?.zoom, fillAt, width, height].every(Number.isFinite) &&
    Math.min(camera.zoom, width, height) > 0 &&
    fillAt >= 1 &&
    fillAt <= MAX_CELL_SIZE &&
    COLOR_MODES.includes(colorMode)
  )
}
