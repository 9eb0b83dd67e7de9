import type { Pattern, Rect } from 'lifeboard/engine'
import { spell } from '../words'

/** As 0xRRGGBB. */
export interface Inks {
  dead: number
  alive: number
  dying: number
}

/** The cells that a picture shows, and how large. */
export interface Layout {
  region: Rect
  /** Pixels a cell: a whole number, or below 1 for a pattern larger than the picture. */
  scale: number
  width: number
  height: number
}

const MARGIN_CELLS = 2
const MAX_SCALE = 16
/** From this size up, a line of ground parts the cells. */
const MIN_SCALE_FOR_GAPS = 6
const DYING_SHADES = 6

export function checkPopulation({ population }: Pattern, limit: number, format: string): void {
  if (population <= limit) return
  throw new Error(`${format} export takes up to ${spell(limit)} cells. Select a part of the board.`)
}

export function layOut(bounds: Rect | null, maxSide: number): Layout {
  const { x, y, width, height } = bounds ?? { x: 0, y: 0, width: 0, height: 0 }
  const region = {
    x: x - MARGIN_CELLS,
    y: y - MARGIN_CELLS,
    width: width + 2 * MARGIN_CELLS,
    height: height + 2 * MARGIN_CELLS,
  }
  const snug = maxSide / Math.max(region.width, region.height)
  const scale = snug < 1 ? snug : Math.min(MAX_SCALE, Math.floor(snug))
  const pixels = (cells: number): number => Math.min(maxSide, Math.ceil(cells * scale))
  return { region, scale, width: pixels(region.width), height: pixels(region.height) }
}

/** Dead, alive, and shades that fade for the states after those: eight colours in all. */
export function paletteOf({ dead, alive, dying }: Inks): number[] {
  const faded = (share: number): number =>
    [16, 8, 0].reduce((color, shift) => {
      const [from, to] = [(dying >> shift) & 255, (dead >> shift) & 255]
      return color | (Math.round(from + (to - from) * share) << shift)
    }, 0)
  return [dead, alive, ...Array.from({ length: DYING_SHADES }, (_, age) => faded(age / 8))]
}

export const inkOf = (state: number): number => Math.min(state, DYING_SHADES + 1)

/** An index into the palette for each pixel. Scaled down, a pixel with any cell in it shows. */
export function rasterise(pattern: Pattern, { region, scale, width, height }: Layout): Uint8Array {
  const pixels = new Uint8Array(width * height)
  const side = scale >= MIN_SCALE_FOR_GAPS ? scale - 1 : Math.ceil(scale)
  for (const [x, y, state] of pattern.cells()) {
    const left = Math.min(width - 1, Math.floor((x - region.x) * scale))
    const top = Math.min(height - 1, Math.floor((y - region.y) * scale))
    for (let row = top; row < top + side; row++) {
      pixels.fill(inkOf(state), row * width + left, row * width + left + side)
    }
  }
  return pixels
}
