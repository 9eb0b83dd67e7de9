import type { Point, Rect } from '@engine/topology'
import { centreOf, clamp, zoomToFit, type Size } from '../board/core/camera/camera'
import { openAreas } from './content'
import type { Figure } from './garden'

/** In CSS pixels. */
const [SMALLEST_CELL, PHONE_CELL, USUAL_CELL] = [4, 8, 12]
const CELLS_ON_SHORT_SIDE = 48
/** A figure takes at most this share of its area, each way. */
const SHARE = 0.8
/** Type sizes, in cells. */
const [LEGIBLE, CLEAR, LARGEST] = [8, 13, 30]
const LINE_HEIGHT = 1.05

export interface Layout {
  cellSize: number
  /** Where cell 0, 0 lies, as a share of the backdrop's width and height. */
  anchor: Point
  lettering?: Figure
}

/** A backdrop's size, the text over it, and the cell size that it was given, if any. */
export interface Space {
  size: Size
  lines: Rect[]
  cellSize?: number
}

export const soupLayout = ({ size, cellSize }: Space): Layout => ({
  cellSize:
    cellSize ??
    Math.max(PHONE_CELL, cellSizeNear(Math.min(size.width, size.height) / CELLS_ON_SHORT_SIDE)),
  anchor: { x: 0.5, y: 0.5 },
})

export function patternLayout({ bounds }: Figure, space: Space): Layout {
  const { anchor, scale } = bestPlace(bounds, space, space.cellSize ?? SMALLEST_CELL)
  return { anchor, cellSize: space.cellSize ?? cellSizeNear(scale) }
}

/** Sets text as large as it fits, on one line or a word to a line, and turns its pixels into cells. */
export function textLayout(text: string, fontFamily: string, space: Space): Layout {
  const context = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  const setType = (size: number): void => {
    context.font = `700 ${size}px ${fontFamily}`
    context.textAlign = 'left'
    context.letterSpacing = '0.05em'
  }
  setType(100)
  const least = LEGIBLE * (space.cellSize ?? SMALLEST_CELL)
  const [unbroken, broken] = [/\n/, /\s+/].map((breaks) => {
    const lines = text.trim().split(breaks)
    const width = Math.max(...lines.map((line) => context.measureText(line).width)) / 100
    return {
      lines,
      width,
      ...bestPlace({ width, height: lines.length * LINE_HEIGHT }, space, least),
    }
  })
  const { lines, width, anchor, scale } = broken.score > 1.2 * unbroken.score ? broken : unbroken
  const cellSize = space.cellSize ?? cellSizeNear(scale / CLEAR)
  const size = Math.min(LARGEST, scale / cellSize)

  const columns = (context.canvas.width = Math.ceil((width + 1) * size) + 1)
  const rows = (context.canvas.height = Math.ceil((lines.length * LINE_HEIGHT + 1) * size) + 1)
  // A privacy mode may answer with noise, which a blank canvas gives away.
  const inked = (): Point[] => inkedPixels(context.getImageData(0, 0, columns, rows))
  if (inked().length > 0) return soupLayout(space)
  setType(size)
  lines.forEach((line, index) => {
    const left = (columns - context.measureText(line).width) / 2
    context.fillText(line, Math.round(left), Math.round((index * LINE_HEIGHT + 1.25) * size))
  })
  return { cellSize, anchor, lettering: centred(inked()) }
}

function inkedPixels({ data, width, height }: ImageData): Point[] {
  const pixels: Point[] = []
  for (let at = 0; at < width * height; at++)
    if (data[4 * at + 3] > 127) pixels.push({ x: at % width, y: Math.floor(at / width) })
  return pixels
}

export function centred(cells: Point[]): Figure | undefined {
  if (cells.length === 0) return undefined
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const values = cells.map((cell) => cell[axis]).sort((a, b) => a - b)
    return [values[0], values[values.length - 1] - values[0] + 1]
  })
  const bounds = { x: 0 - Math.floor(width / 2), y: 0 - Math.floor(height / 2), width, height }
  return {
    bounds,
    cells: cells.map(({ x, y }) => ({ x: x - left + bounds.x, y: y - top + bounds.y })),
  }
}

const cellSizeNear = (pixels: number): number =>
  clamp(Math.floor(pixels), SMALLEST_CELL, USUAL_CELL)

/** The open area that shows a shape largest, or the whole backdrop if none gives it the least scale. */
function bestPlace(
  shape: Size,
  { size, lines }: Space,
  least: number,
): { anchor: Point; scale: number; score: number } {
  const scaleIn = (area: Size): number => SHARE * zoomToFit({ x: 0, y: 0, ...shape }, area)
  // A later area must be clearly better, so that a small change of size does not move the figure.
  const open = openAreas(lines, size).reduce((best, area) =>
    scaleIn(area) > 1.3 * Math.max(0, scaleIn(best)) ? area : best,
  )
  const clear = scaleIn(open) >= least
  const area = clear ? open : { x: 0, y: 0, ...size }
  const { x, y } = centreOf(area)
  const scale = scaleIn(area)
  return {
    anchor: { x: x / size.width, y: y / size.height },
    scale,
    score: clear ? scale : Math.min(scale, least) / 2,
  }
}
