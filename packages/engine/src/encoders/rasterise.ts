import { cellsOf, type CellTree } from '../pattern/tree'
import { CORNERS, gapOf } from '../pictures/geometry'
import type { Inks } from './inks'
import type { Layout } from './layout'

/** How far a hexagon's tip is from its middle, in widths of the hexagon. Its sides end half-way there. */
const TIP = 7 / 12

/** A cell's shape, measured in pixels from its middle. */
interface Outline {
  halfHeight: number
  halfWidthAt(dy: number): number
}

/** The index of each pixel's colour, row by row. However small a cell is, it shows. */
export function rasterise(cells: CellTree, layout: Layout, inks: Inks): Uint8Array {
  const { width, height, look, block, scale, middleOf } = layout
  const { halfHeight, halfWidthAt } = outlineOf(layout)
  const pixels = new Uint8Array(width * height)
  for (const [column, row, state] of cellsOf(cells)) {
    const { x, y } = middleOf(column, row)
    const middle = within(Math.floor(y), height - 1) * width + within(Math.floor(x), width - 1)
    if (block > 1 && pixels[middle]) continue
    const color = look.color?.(column, row, state)
    const ink = (pixels[middle] = color ? inks.indexOf(color) : state)
    if (scale <= 1) continue
    for (let line = edge(y - halfHeight, height); line < edge(y + halfHeight, height); line++) {
      const [half, start] = [halfWidthAt(Math.abs(line + 0.5 - y)), line * width]
      pixels.fill(ink, start + edge(x - half, width), start + edge(x + half, width))
    }
  }
  return pixels
}

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value))

/** The line between pixels that is nearest to a position. */
const edge = (position: number, size: number): number => within(Math.round(position), size)

function outlineOf({ look, lattice, scale }: Layout): Outline {
  const { shape = 'square' } = look
  const side = scale * (1 - gapOf(look))
  if (lattice === 'hexagonal' && shape !== 'circle') {
    const tip = TIP * side
    return { halfHeight: tip, halfWidthAt: (dy) => side * Math.min(0.5, 1 - dy / tip) }
  }
  const radius = side * CORNERS[shape]
  const straight = side / 2 - radius
  return {
    halfHeight: side / 2,
    halfWidthAt: (dy) => straight + Math.sqrt(radius ** 2 - within(dy - straight, radius) ** 2),
  }
}
