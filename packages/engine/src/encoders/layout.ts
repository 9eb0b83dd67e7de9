import { LifeError } from '../errors'
import { checkInteger, spell } from '../limits'
import { crop } from '../pattern/crop'
import type { CellTree } from '../pattern/tree'
import { checkStyle } from '../pictures/checkStyle'
import type { CellStyle } from '../pictures/geometry'
import { extentOf, middleFrom, type Lattice } from '../pictures/lattice'
import { acrossOf, withMargin, type SvgOptions } from '../pictures/picture'
import { checkRegion } from '../topology/checkRegion'
import type { CellShape } from '../topology/lattices/lattice'
import type { Rect } from '../topology/rect'
import type { Point } from '../topology/wrap'

const MAX_CELL_PIXELS = 16
const MAX_SIDE = 8192

/** How to draw a pattern in pixels: `patternToSvg`'s options, some with other defaults. */
export interface PictureOptions extends SvgOptions {
  /** In pixels, up to 8,192. With neither a width nor a height, a cell takes up to 16 pixels. */
  width?: number
  /** In pixels, up to 8,192. With a width too, the cells are centred. */
  height?: number
  /** The most cells along a side, past which they merge into blocks. By default only the pixels limit that. */
  resolution?: number
  /** CSS colours, by default black on white, or white on a dark background. Only the background may be 'transparent'. */
  colors?: SvgOptions['colors']
}

/** Where cells fall in a picture. */
export interface Layout {
  width: number
  height: number
  lattice: Lattice
  look: CellStyle
  /** How many cells along a side are drawn as one. */
  block: number
  /** How many pixels wide such a block is. It is below 1 for a pattern larger than the picture. */
  scale: number
  /** The middle of a cell's block, in pixels. */
  middleOf(x: number, y: number): Point
  /** The shape of a cell's block, unless it is square. */
  shapeOf(x: number, y: number): CellShape | undefined
}

/** The cells that a picture shows, unless they are too many for its format. */
export function cellsToDraw(
  tree: CellTree,
  region: Rect | undefined,
  format: string,
  limit: number,
): CellTree {
  const shown = region ? crop(tree, checkRegion(region)) : tree
  if (shown.population <= limit) return shown
  throw new LifeError('limit', `A ${format} takes up to ${spell(limit)} cells. Draw only a part.`)
}

/** Fits a picture round some cells. Unless the options give its size, no side passes `usualSide`. */
export function layOut(
  cells: CellTree,
  lattice: Lattice,
  options: PictureOptions,
  usualSide: number,
): Layout {
  const { region, resolution = Infinity, look = {} } = options
  checkStyle(look)
  if (resolution !== Infinity) checkInteger('The resolution', resolution, 1)
  const view = region ?? withMargin(cells.bounds)
  const { width: columns = 0, height: rows = 0 } = region ?? cells.bounds ?? {}
  const block = 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(columns, rows) / resolution)))
  const [across, down] = [Math.ceil(view.width / block), Math.ceil(view.height / block)]
  const blockOf = (x: number, y: number): [number, number] => [
    view.x + Math.floor((x - view.x) / block),
    view.y + Math.floor((y - view.y) / block),
  ]
  const seenAt = (x: number, y: number): Point => middleFrom(view, ...blockOf(x, y), lattice)
  const box = {
    ...extentOf({ x: 0, y: 0, width: across, height: down }, lattice),
    ...(lattice.slant[0] > 0 && !region && cells.bounds && acrossOf(cells, seenAt)),
  }

  const scale = scaleFor(box, options, usualSide)
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale))
  const { width = pixels(box.width), height = pixels(box.height) } = options
  const left = (width - box.width * scale) / 2
  const top = (height - box.height * scale) / 2
  function middleOf(column: number, row: number): Point {
    const { x, y } = seenAt(column, row)
    return { x: left + (x - box.x) * scale, y: top + (y - box.y) * scale }
  }
  const shapeOf: Layout['shapeOf'] = (x, y) => lattice.shapeAt?.(...blockOf(x, y))
  return { width, height, lattice, look: block > 1 ? {} : look, block, scale, middleOf, shapeOf }
}

function scaleFor(box: Rect, { width, height }: PictureOptions, usualSide: number): number {
  if (width === undefined && height === undefined) {
    const snug = usualSide / Math.max(box.width, box.height)
    return snug < 1 ? snug : Math.min(MAX_CELL_PIXELS, Math.floor(snug))
  }
  if (width !== undefined) checkInteger("A picture's width", width, 1, MAX_SIDE)
  if (height !== undefined) checkInteger("A picture's height", height, 1, MAX_SIDE)
  return Math.min((width ?? MAX_SIDE) / box.width, (height ?? MAX_SIDE) / box.height)
}
