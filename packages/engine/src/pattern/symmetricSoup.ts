import { checkChoice } from '../limits'
import type { Rect } from '../topology/rect'
import { crop } from './crop'
import { overlay } from './overlay'
import { soupTree, type SoupOptions } from './soup'
import { transformWithin, type Transform } from './transform'
import { NO_CELLS, type CellTree } from './tree'

/** 'mirror-x' makes left and right alike, and 'mirror-y' top and bottom. A rotation is by a half or a quarter turn. */
export type SoupSymmetry = 'mirror-x' | 'mirror-y' | 'mirror-both' | 'rotate-2' | 'rotate-4'

/** How to make a random soup, which may be symmetric. */
export interface SymmetricSoupOptions extends SoupOptions {
  /** Makes the soup symmetric about its middle. With 'rotate-4', it is the largest square that fits. */
  symmetry?: SoupSymmetry
}

const HALF_TURN: Transform[] = ['flip-horizontal', 'flip-vertical']

/** The moves that take a soup to each of its other images. */
const IMAGES: Record<SoupSymmetry, Transform[][]> = {
  'mirror-x': [['flip-horizontal']],
  'mirror-y': [['flip-vertical']],
  'mirror-both': [['flip-horizontal'], ['flip-vertical'], HALF_TURN],
  'rotate-2': [HALF_TURN],
  'rotate-4': [['rotate-right'], HALF_TURN, ['rotate-left']],
}

export function symmetricSoup(region: Rect, options: SymmetricSoupOptions = {}): CellTree {
  const { symmetry } = options
  if (symmetry === undefined) return soupTree(region, options)
  checkChoice("A soup's symmetry", symmetry, Object.keys(IMAGES))
  const box = symmetry === 'rotate-4' ? middleSquare(region) : region
  const soup = soupTree(box, options)
  const source = sourceOf(box, symmetry)
    .filter(({ width, height }) => width && height)
    .map((part) => crop(soup, { ...part, x: box.x + part.x, y: box.y + part.y }))
    .reduce(joined, NO_CELLS)
  return IMAGES[symmetry]
    .map((moves) => moves.reduce((cells, move) => transformWithin(cells, box, move), source))
    .reduce(joined, source)
}

const joined = (a: CellTree, b: CellTree): CellTree => overlay(a, b, 'draw')

/** The square in the middle of a region, as large as fits, up to a side. */
export function middleSquare({ x, y, width, height }: Rect, most = Infinity): Rect {
  const side = Math.min(width, height, most)
  const inset = (length: number): number => Math.floor((length - side) / 2)
  return { x: x + inset(width), y: y + inset(height), width: side, height: side }
}

/** The parts of a box whose images cover each of its cells just once, so that the density is kept. */
function sourceOf({ width, height }: Rect, symmetry: SoupSymmetry): Rect[] {
  const [left, top] = [Math.ceil(width / 2), Math.ceil(height / 2)]
  const corner = (width: number, height: number): Rect => ({ x: 0, y: 0, width, height })
  const [above, oddRow] = [Math.floor(height / 2), height % 2]
  switch (symmetry) {
    case 'mirror-x':
      return [corner(left, height)]
    case 'mirror-y':
      return [corner(width, top)]
    case 'mirror-both':
      return [corner(left, top)]
    case 'rotate-2':
      return [corner(width, above), { x: 0, y: above, width: left, height: oddRow }]
    case 'rotate-4':
      return [corner(left, above), { x: above, y: above, width: oddRow, height: oddRow }]
  }
}
