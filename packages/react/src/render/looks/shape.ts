import { cellOutline, gapOf, isSolid, type CellStyle } from '@engine/pictures'
import type { Point } from '@engine/topology'

/** In CSS pixels. Smaller cells are plain: no shape would show, and they are too many to draw one by one. */
const MIN_SHAPED_CELL = 4

/** An outline as a cell of `scale` device pixels, about its middle. */
export function pathOf(outline: string, scale: number, corner = -scale / 2): Path2D {
  const path = new Path2D()
  path.addPath(new Path2D(outline), { a: scale, d: scale, e: corner, f: corner })
  return path
}

/**
 * A cell of `scale` device pixels, about its middle, or undefined if it is plain. The gap is
 * a whole number of pixels, which keeps edges sharp.
 */
export function shapeOf(
  style: CellStyle,
  scale: number,
  ratio: number,
  outlineOf = cellOutline,
): Path2D | undefined {
  if (isSolid(style) || scale / ratio < MIN_SHAPED_CELL) return undefined
  const gap = gapOf(style) && Math.min(scale - 1, Math.max(1, Math.round(gapOf(style) * scale)))
  return pathOf(outlineOf({ ...style, gap: gap / scale }), scale, -(scale + (gap % 2)) / 2)
}

/** Where cells lie on a canvas, in device pixels: the corner of the first, and the side of each. */
export interface Placement {
  left: number
  top: number
  scale: number
  shape?: Path2D
  /** Unless cells are square: how far one is seen from the first's place, in columns, and its own shape. */
  cellAt?(column: number, row: number): Point & { shape: Path2D }
}

/** Fills one cell, at a share of its full size. It leaves the context's transform for the caller to reset. */
export function fillCell(
  context: CanvasRenderingContext2D,
  { left, top, scale, cellAt }: Placement,
  shape: Path2D,
  column: number,
  row: number,
  size = 1,
): void {
  const seen = cellAt?.(column, row) ?? { x: column, y: row, shape }
  const [x, y] = [left + (seen.x + 0.5) * scale, top + (seen.y + 0.5) * scale]
  const [{ width, height }, reach] = [context.canvas, 1.2 * scale]
  if (x < -reach || y < -reach || x > width + reach || y > height + reach) return
  context.setTransform(size, 0, 0, size, x, y)
  context.fill(seen.shape)
}
