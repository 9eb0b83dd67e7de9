import { lowestBit } from './bits'
import { LifeError } from '../errors'
import { containsCell, type Rect } from '../topology/rect'

export const LEAF_LEVEL = 4
export const LEAF_SIZE = 16

/**
 * An immutable set of cells: a quadtree in which equal squares are stored once, so that billions of
 * cells can take a few kilobytes. It is flat, plain data, and so can be posted to a worker.
 *
 * A square is named by an id:
 *
 *     0    empty, of any size
 *     n    an inner square, whose quarters nw, ne, sw, se are nodes[4n .. 4n + 3]
 *    -n    a 16×16 leaf, whose rows are leaves[16n .. 16n + 15], with the leftmost cell in bit 0
 */
export interface CellTree {
  /** The top-left cell of the roots, which are 2^level cells on a side. */
  readonly x: number
  readonly y: number
  readonly level: number
  /** One root for each bit of a cell's state, lowest first. Two states need one. */
  readonly planes: readonly number[]
  /** The root of the cells whose state is not 0. */
  readonly occupied: number
  readonly nodes: Int32Array
  readonly leaves: Uint16Array
  readonly population: number
  readonly bounds: Rect | null
  /** The box of the picture that these cells were read from, measured from x, y. */
  readonly frame?: Rect
  /**
   * What a script counts from: the origin of the text that these cells were read from, measured from
   * x, y, and the size that its data spells out, dead cells and all. On a grid, the origin is the middle.
   */
  readonly written?: Rect & { onGrid: boolean }
}

/** A cell's column, row and state. */
export type Cell = [x: number, y: number, state: number]

export const NO_CELLS: CellTree = {
  x: 0,
  y: 0,
  level: LEAF_LEVEL,
  planes: [0],
  occupied: 0,
  nodes: new Int32Array(4),
  leaves: new Uint16Array(LEAF_SIZE),
  population: 0,
  bounds: null,
}

const MAX_STRIP_SQUARES = 2 ** 22

export const bytesOf = (tree: CellTree): number => tree.nodes.byteLength + tree.leaves.byteLength

export function cellAt(tree: CellTree, x: number, y: number): number {
  if (!tree.bounds || !containsCell(tree.bounds, x, y)) return 0
  let state = 0
  tree.planes.forEach((id, plane) => {
    let { x: left, y: top } = tree
    for (let half = 2 ** (tree.level - 1); id > 0; half /= 2) {
      const east = Number(x >= left + half)
      const south = Number(y >= top + half)
      id = tree.nodes[4 * id + 2 * south + east]
      left += east * half
      top += south * half
    }
    if (id < 0) state |= ((tree.leaves[-id * LEAF_SIZE + (y - top)] >> (x - left)) & 1) << plane
  })
  return state
}

/** Non-empty squares side by side, from left to right. */
export interface Strip {
  y: number
  xs: number[]
  ids: number[]
}

/** The occupied leaves as strips 16 cells high, from top to bottom. */
export function leafStrips(tree: CellTree): Iterable<Strip> {
  function* split(strip: Strip, size: number): Generator<Strip> {
    if (strip.ids.length === 0) return
    if (size === LEAF_SIZE) return yield strip
    if (strip.ids.length > MAX_STRIP_SQUARES) {
      throw new LifeError('limit', 'The pattern is too wide to list cell by cell. Use macrocell.')
    }
    const half = size / 2
    for (const south of [0, 1]) {
      const part: Strip = { y: strip.y + south * half, xs: [], ids: [] }
      strip.ids.forEach((id, index) => {
        for (let east = 0; east < 2; east++) {
          const child = tree.nodes[4 * id + 2 * south + east]
          if (child === 0) continue
          part.xs.push(strip.xs[index] + east * half)
          part.ids.push(child)
        }
      })
      yield* split(part, half)
    }
  }
  return split(
    { y: tree.y, xs: [tree.x], ids: tree.occupied ? [tree.occupied] : [] },
    2 ** tree.level,
  )
}

/** Every cell that is not 0, in reading order. */
export function* cellsOf(tree: CellTree): Generator<Cell> {
  for (const { y: top, xs, ids } of leafStrips(tree)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (let index = 0; index < ids.length; index++) {
        for (let bits = tree.leaves[-ids[index] * LEAF_SIZE + row]; bits; bits &= bits - 1) {
          const x = xs[index] + lowestBit(bits)
          yield [x, top + row, tree.planes.length === 1 ? 1 : cellAt(tree, x, top + row)]
        }
      }
    }
  }
}
