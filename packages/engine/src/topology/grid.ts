import { LifeError } from '../errors'
import { checkChoice, MAX_BOARD_CELLS } from '../limits'
import type { Rect } from './rect'

/** How a board's edges behave. 'bounded' has dead edges, and 'infinite' has none. */
export type Topology = 'infinite' | 'torus' | 'bounded' | 'klein' | 'cross-surface' | 'sphere'

/** A finite board, which spans 0..columns-1 by 0..rows-1. */
export interface Grid {
  /** How its edges join, if they do. */
  readonly topology: Exclude<Topology, 'infinite'>
  /** How many cells wide it is. */
  readonly columns: number
  /** How many cells high it is. */
  readonly rows: number
  /**
   * Leaving by the bottom at column c enters the top at c + x, and leaving by the right at row r
   * enters the left at r + y. At most one is not 0.
   */
  readonly shift?: { readonly x: number; readonly y: number }
  /** What a Klein bottle mirrors: 'x' across top and bottom, or 'y' across left and right. */
  readonly twist?: 'x' | 'y'
}

/** A board that is endless along one axis. Across it, cells are numbered from 0. */
export interface Tube {
  /** Whether its two edges are joined, or dead. */
  readonly topology: 'torus' | 'bounded'
  /** Its width, if it runs up and down without end. */
  readonly columns?: number
  /** Its height, if it runs left and right without end. */
  readonly rows?: number
}

/** Any board with edges. Where there is none, the cells lie on the infinite plane. */
export type AnyGrid = Grid | Tube

/** The grid, if it has both sizes. */
export const finite = (grid?: AnyGrid | null): Grid | undefined =>
  grid?.columns && grid.rows ? (grid as Grid) : undefined

/** The grid, if it is a tube. */
export const asTube = (grid?: AnyGrid): Tube | undefined =>
  finite(grid) ? undefined : (grid as Tube | undefined)

/** A grid's size as messages show it: 30×20, or ∞×20 for a tube. */
export const spellSize = ({ columns, rows }: AnyGrid): string => `${columns ?? '∞'}×${rows ?? '∞'}`

const FINITE_TOPOLOGIES = ['torus', 'bounded', 'klein', 'cross-surface', 'sphere']

/** Past every coordinate. */
const FAR = 2 ** 53

/** A board's cells. A tube has no size along its length. */
export const gridRect = ({ columns, rows }: AnyGrid): Rect => ({
  x: columns ? 0 : -FAR,
  y: rows ? 0 : -FAR,
  width: columns ?? 2 * FAR,
  height: rows ?? 2 * FAR,
})

export const sameGrid = (a: Partial<Grid> | undefined, b: Partial<Grid> | undefined): boolean =>
  a?.topology === b?.topology &&
  a?.columns === b?.columns &&
  a?.rows === b?.rows &&
  a?.shift?.x === b?.shift?.x &&
  a?.shift?.y === b?.shift?.y &&
  a?.twist === b?.twist

export function checkGrid({ topology, columns, rows }: Grid): void {
  checkChoice('The topology of a finite board', topology, FINITE_TOPOLOGIES)
  const size = `${columns}×${rows}`
  if (![columns, rows].every((side) => Number.isInteger(side) && side > 0)) {
    throw new LifeError('bad-grid', `Columns and rows must be whole numbers from 1, not ${size}.`)
  }
  if (columns * rows > MAX_BOARD_CELLS) {
    throw new LifeError('limit', `A ${size} board is past the limit of 2^28 cells.`)
  }
  if (topology === 'sphere' && columns !== rows) {
    throw new LifeError('bad-grid', `A sphere must be square, not ${size}.`)
  }
}
