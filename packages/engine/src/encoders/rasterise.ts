import type { Lattice } from 'lifeboard'
import { statePalette, type Pattern, type Rect } from 'lifeboard/engine'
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
/** From this size up, a line of background separates the cells. */
const MIN_SCALE_FOR_GAPS = 6
/** From this size up, a hexagon has its tips. */
const MIN_SCALE_FOR_TIPS = 4
/** How far apart rows of hexagons are, as on a board. */
const PITCH = 0.875

export function checkPopulation({ population }: Pattern, limit: number, format: string): void {
  if (population <= limit) return
  throw new Error(`${format} export takes up to ${spell(limit)} cells. Select a part of the board.`)
}

/** The middle of a hexagon, in widths of a cell. Each row lies half a cell left of the one above. */
const middleOf = (x: number, y: number): number[] => [x - y / 2, y * PITCH]

/** The rectangle in which the cells are seen. */
export function reachOf(pattern: Pattern, lattice: Lattice): Rect | null {
  const { bounds } = pattern
  if (!bounds || lattice === 'square') return bounds
  let [left, right] = [Infinity, -Infinity]
  for (const [x, y] of pattern.cells()) {
    const [middle] = middleOf(x, y)
    left = Math.min(left, middle - 0.5)
    right = Math.max(right, middle + 0.5)
  }
  const [y, height] = [bounds.y * PITCH - 0.5, (bounds.height - 1) * PITCH + 1]
  return { x: left, y, width: right - left, height }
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

const hex = (color: number): string => `#${color.toString(16).padStart(6, '0')}`

export const colorsOf = ({
  dead,
  alive,
  dying,
}: Inks): Record<'background' | 'cell' | 'dying', string> => ({
  background: hex(dead),
  cell: hex(alive),
  dying: hex(dying),
})

/** Each state's colour, as 0xRRGGBB. */
export const paletteOf = (pattern: Pattern, inks: Inks): number[] =>
  statePalette(pattern, colorsOf(inks)).map((color) => parseInt(color.slice(1), 16))

/** The state at each pixel. In a scaled-down picture, a pixel shows if it holds any cell. */
export function rasterise(
  pattern: Pattern,
  layout: Layout,
  lattice: Lattice = 'square',
): Uint8Array {
  const { region, scale, width, height } = layout
  const pixels = new Uint8Array(width * height)
  const side = scale >= MIN_SCALE_FOR_GAPS ? scale - 1 : Math.ceil(scale)
  const hexagonal = lattice === 'hexagonal'
  const insets = hexagonal && scale >= MIN_SCALE_FOR_TIPS ? hexagon(side) : Array(side).fill(0)
  for (const [column, row, state] of pattern.cells()) {
    const [x, y] = hexagonal ? middleOf(column, row).map((at) => at - 0.5) : [column, row]
    const left = Math.min(width - 1, Math.floor((x - region.x) * scale))
    const top =
      Math.min(height - 1, Math.floor((y - region.y) * scale)) - ((insets.length - side) >> 1)
    insets.forEach((inset, line) => {
      const start = (top + line) * width + left
      pixels.fill(state, start + inset, start + side - inset)
    })
  }
  return pixels
}

/** How many pixels each line of a hexagon leaves out at either end. */
function hexagon(side: number): number[] {
  const tip = (side * PITCH) / 3
  const lines = Math.round(4 * tip)
  return Array.from({ length: lines }, (_, line) => {
    const fromEnd = Math.min(line + 0.5, lines - line - 0.5)
    return Math.round((side / 2) * Math.max(0, 1 - fromEnd / tip))
  })
}
