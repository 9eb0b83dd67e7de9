import { cellsOf, type CellTree } from '../pattern/tree'
import { CORNERS, gapOf } from '../pictures/geometry'
import { project } from '../pictures/lattice'
import type { CellShape } from '../topology/lattices/lattice'
import type { Point } from '../topology/wrap'
import type { Inks } from './inks'
import type { Layout } from './layout'

/** A cell's shape, measured in pixels from its middle. Left and right are alike. */
interface Outline {
  top: number
  bottom: number
  halfWidthAt(dy: number): number
}

/** The index of each pixel's colour, row by row. However small a cell is, it shows. */
export function rasterise(cells: CellTree, layout: Layout, inks: Inks): Uint8Array {
  const { width, height, look, block, scale, middleOf, shapeOf } = layout
  const outlines = new Map<CellShape | undefined, Outline>()
  const pixels = new Uint8Array(width * height)
  for (const [column, row, state] of cellsOf(cells)) {
    const { x, y } = middleOf(column, row)
    const middle = within(Math.floor(y), height - 1) * width + within(Math.floor(x), width - 1)
    if (block > 1 && pixels[middle]) continue
    const color = look.color?.(column, row, state)
    const ink = (pixels[middle] = color ? inks.indexOf(color) : state)
    if (scale * Math.max(1, layout.lattice.slant[1]) <= 1) continue
    const shape = shapeOf(column, row)
    if (!outlines.has(shape)) outlines.set(shape, outlineOf(layout, shape))
    const { top, bottom, halfWidthAt } = outlines.get(shape) as Outline
    for (let line = edge(y + top, height); line < edge(y + bottom, height); line++) {
      const [half, start] = [halfWidthAt(line + 0.5 - y), line * width]
      pixels.fill(ink, start + edge(x - half, width), start + edge(x + half, width))
    }
  }
  return pixels
}

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value))

/** The line between pixels that is nearest to a position. */
const edge = (position: number, size: number): number => within(Math.round(position), size)

function outlineOf({ look, lattice, scale }: Layout, cell?: CellShape): Outline {
  const { shape = 'square' } = look
  const side = scale * (1 - gapOf(look))
  if (cell && shape !== 'circle')
    return polygon(cell.corners.map(([x, y]) => project(x * side, y * side, lattice)))
  const radius = side * CORNERS[shape]
  const straight = side / 2 - radius
  return {
    top: -side / 2,
    bottom: side / 2,
    halfWidthAt: (dy) =>
      straight + Math.sqrt(radius ** 2 - within(Math.abs(dy) - straight, radius) ** 2),
  }
}

/** Clockwise, the sides that run downward are on the right, and the nearest of them bounds a line. */
function polygon(corners: Point[]): Outline {
  const heights = corners.map(({ y }) => y)
  const rightSides = corners
    .map((from, at) => [from, corners[(at + 1) % corners.length]])
    .filter(([from, to]) => to.y > from.y)
    .map(([from, to]) => ({ ...from, slope: (to.x - from.x) / (to.y - from.y) }))
  return {
    top: Math.min(...heights),
    bottom: Math.max(...heights),
    halfWidthAt: (dy) =>
      rightSides.reduce(
        (least, { x, y, slope }) => Math.min(least, x + slope * (dy - y)),
        Infinity,
      ),
  }
}
