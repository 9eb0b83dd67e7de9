import { checkInteger } from '../limits'
import { treeOf } from '../pattern/cellWriter'
import { crop } from '../pattern/crop'
import type { PatternData } from '../pattern/pattern'
import { shrinkToFit } from '../pattern/shrink'
import { cellsOf, type Cell, type CellTree } from '../pattern/tree'
import { latticeOf } from '../rules/latticeOf'
import { ruleOf } from '../rules/parseRule'
import type { RuleContext } from '../rules/rule'
import { checkRegion } from '../topology/checkRegion'
import { grown, type Rect } from '../topology/rect'
import type { Point } from '../topology/wrap'
import { checkStyle } from './checkStyle'
import { customaryColors } from './customaryColors'
import type { CellStyle } from './geometry'
import { extentOf, middleFrom } from './lattice'
import { DYING_COLOR, MAX_SVG_CELLS, pathsOf, type CellPath } from './paths'

/** More cells than this are scaled down to LARGEST_SIDE, whatever the resolution. */
const MAX_EXACT_CELLS = 2 ** 20
const LARGEST_SIDE = 1024

/** How to draw a pattern. */
export interface SvgOptions {
  /** The cells to show. The default is the whole pattern, with a margin of one cell. */
  region?: Rect
  /** The picture's width, in pixels. With neither this nor `height`, it is as wide as its parent. */
  width?: number
  /** The picture's height, in pixels. */
  height?: number
  /**
   * The most cells along a side. A larger pattern is scaled down by a power of two, to plain cells
   * that show wherever any cell is. The default is 256, or 128 past 4,096 cells. `Infinity` keeps
   * every cell, up to 2^20 of them.
   */
  resolution?: number
  /** CSS colours. By default there is no background, and live cells are in `currentColor`. States with colours of their own keep those. */
  colors?: { background?: string; cell?: string; dying?: string }
  /** The shape and colour of cells, and the gap between them. */
  look?: CellStyle
  /**
   * The picture's accessible name. The default is the pattern's name. With neither, it is hidden
   * from screen readers.
   */
  title?: string
}

/** The paths of a picture, and what it shows in their units. */
export interface Picture {
  box: Rect
  paths: CellPath[]
}

export function pictureOf(
  pattern: PatternData,
  options: SvgOptions,
  families?: RuleContext['families'],
): Picture {
  const { region, look = {}, colors } = options
  checkStyle(look)
  const tree = region ? crop(pattern.tree, checkRegion(region)) : pattern.tree
  const block = blockFor(tree, region ?? tree.bounds, options)
  const rule = ruleOf(pattern, families)
  const lattice = latticeOf(rule)
  const own = customaryColors(rule, colors?.background)
  const cells = block > 1 ? shrink(tree, block, own.some(Boolean)) : tree
  const view = region ? inBlocks(region, tree, block) : withMargin(cells.bounds)
  const style = block > 1 ? {} : look
  const paths = pathsOf(cells, view, {
    states: pattern.rule ? rule.states : 2 ** tree.planes.length,
    dying: colors?.dying ?? DYING_COLOR,
    lattice,
    look: { ...style, color: (x, y, state) => style.color?.(x, y, state) || own[state] },
  })
  const box = extentOf({ ...view, x: 0, y: 0 }, lattice)
  const seenAt = (x: number, y: number): Point => middleFrom(view, x, y, lattice)
  const slants = lattice.slant[0] && !region && cells.bounds
  return { box: slants ? { ...box, ...acrossOf(cells, seenAt) } : box, paths }
}

/** Blocks are counted from the corner of the tree. In colour, each shows its lowest state but 0. */
function shrink(tree: CellTree, block: number, inColor: boolean): CellTree {
  if (!inColor || tree.population > MAX_EXACT_CELLS)
    return shrinkToFit(tree, Math.max(1, sideOf(tree.bounds)) / block)
  const blocks = new Map<string, Cell>()
  for (const [x, y, state] of cellsOf(tree)) {
    const [column, row] = [Math.floor((x - tree.x) / block), Math.floor((y - tree.y) / block)]
    const key = `${column},${row}`
    if (state < (blocks.get(key)?.[2] ?? Infinity)) blocks.set(key, [column, row, state])
  }
  return treeOf(blocks.values())
}

/** How far cells reach to either side, with a margin. Slanted, their bounds may be far wider. */
export function acrossOf(
  cells: CellTree,
  seenAt: (x: number, y: number) => Point,
): Pick<Rect, 'x' | 'width'> {
  let [left, right] = [Infinity, -Infinity]
  for (const [x, y] of cellsOf(cells)) {
    const middle = seenAt(x, y).x
    left = Math.min(left, middle - 1.5)
    right = Math.max(right, middle + 1.5)
  }
  return { x: left, width: right - left }
}

const sideOf = (rect: Rect | null): number => (rect ? Math.max(rect.width, rect.height) : 0)

/** How many cells along a side become one square. */
function blockFor({ population }: CellTree, shown: Rect | null, options: SvgOptions): number {
  const { resolution = population > MAX_SVG_CELLS ? 128 : 256 } = options
  if (resolution !== Infinity) checkInteger('The resolution', resolution, 1)
  const side = population > MAX_EXACT_CELLS ? Math.min(resolution, LARGEST_SIDE) : resolution
  return 2 ** Math.max(0, Math.ceil(Math.log2(sideOf(shown) / side)))
}

/** Blocks are counted from the corner of the tree. */
function inBlocks(region: Rect, tree: CellTree, block: number): Rect {
  if (block === 1) return region
  const [left, top] = [(region.x - tree.x) / block, (region.y - tree.y) / block]
  const [x, y] = [Math.floor(left), Math.floor(top)]
  const [right, bottom] = [left + region.width / block, top + region.height / block]
  return { x, y, width: Math.ceil(right) - x, height: Math.ceil(bottom) - y }
}

export function withMargin(bounds: Rect | null): Rect {
  return grown(bounds ?? { x: 0, y: 0, width: 0, height: 0 }, 1)
}
