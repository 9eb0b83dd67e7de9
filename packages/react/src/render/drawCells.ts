import type { Viewport } from '@engine/steppers'
import { gridRect, type Rect } from '@engine/topology'
import type { BoardState } from '../board/store/state'
import { visibleRect, type Size } from '../board/camera/camera'
import type { Pen } from './pen'
import { groundOf } from './shading'
import { toCss, type Theme } from './theme'

const MIN_ZOOM_FOR_GRID_LINES = 6

/** Draws the ground, the picture of the cells, and the grid lines. */
export function drawCells(
  pen: Pen,
  { picture, viewport }: { picture: CanvasImageSource; viewport: Viewport },
  { camera, grid, colorMode }: BoardState,
  size: Size,
  theme: Theme,
): void {
  const { context } = pen
  const visible = visibleRect(camera, size)
  const board = grid ? gridRect(grid) : visible
  const block = 2 ** viewport.level
  const pictured = { ...viewport, width: viewport.columns * block, height: viewport.rows * block }

  // Each pixel is painted once, so that colours may be translucent.
  const fillAround = (hole: Rect, color: string): void => {
    context.beginPath()
    context.rect(0, 0, context.canvas.width, context.canvas.height)
    context.rect(...pen.box(hole))
    context.fillStyle = color
    context.fill('evenodd')
  }
  context.clearRect(0, 0, context.canvas.width, context.canvas.height)
  fillAround(pictured, toCss(groundOf({ theme, colorMode })))
  if (viewport.columns > 0 && viewport.rows > 0) {
    context.imageSmoothingEnabled = false
    const [width, height] = [pictured.width * pen.scale, pictured.height * pen.scale]
    context.drawImage(picture, pen.left(viewport.x), pen.top(viewport.y), width, height)
  }
  if (grid) fillAround(board, toCss(theme.outside))
  if (camera.zoom >= MIN_ZOOM_FOR_GRID_LINES) drawGridLines(pen, board, visible, toCss(theme.grid))
}

function drawGridLines(pen: Pen, board: Rect, visible: Rect, color: string): void {
  const { context } = pen
  const [left, top, width, height] = pen.box(board)
  const thickness = Math.max(1, Math.floor(pen.ratio))
  const lastX = Math.min(board.x + board.width, visible.x + visible.width)
  const lastY = Math.min(board.y + board.height, visible.y + visible.height)
  context.fillStyle = color
  for (let x = Math.max(board.x, visible.x); x <= lastX; x++) {
    context.fillRect(Math.round(pen.left(x)), top, thickness, height)
  }
  for (let y = Math.max(board.y, visible.y); y <= lastY; y++) {
    context.fillRect(left, Math.round(pen.top(y)), width, thickness)
  }
}
