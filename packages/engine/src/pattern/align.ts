import type { Rect } from '../topology/rect'
import { RecordPool } from './recordPool'
import { LEAF_LEVEL, LEAF_SIZE, type CellTree } from './tree'
import { TreeBuilder } from './treeBuilder'

const QUARTERS = [0, 1, 2, 3]

/** Where a tree's roots lie, and how large they are. */
export type Root = Pick<CellTree, 'x' | 'y' | 'level'>

/** The smallest root that is centred on the cell 0, `middleRow`, and holds all the rectangles. */
export function centredRoot(rects: Rect[], middleRow = 0): Root {
  const reaches = rects.flatMap(({ x, y, width, height }) => [
    -x,
    middleRow - y,
    x + width,
    y + height - middleRow,
  ])
  let level = LEAF_LEVEL
  while (2 ** (level - 1) < Math.max(...reaches)) level++
  return { x: -(2 ** (level - 1)), y: middleRow - 2 ** (level - 1), level }
}

/**
 * The same cells under another root, less any that lie outside it.
 *
 * A square of the new tree straddles a block of 2×2 old ones, at an offset that depends on its
 * level alone. Equal blocks thus give equal squares, and the pattern is never expanded.
 */
export function align(tree: CellTree, { x, y, level }: Root): CellTree {
  if (tree.x === x && tree.y === y && tree.level === level) return tree
  // These can pass 2^53.
  const [dx, dy] = [BigInt(x) - BigInt(tree.x), BigInt(y) - BigInt(tree.y)]
  const bitsOf = (offset: bigint): number[] =>
    Array.from({ length: Math.max(level, tree.level) }, (_, bit) =>
      Number((offset >> BigInt(bit)) & 1n),
    )
  const [eastward, southward] = [bitsOf(dx), bitsOf(dy)]
  const [leafX, leafY] = [Number(dx & 15n), Number(dy & 15n)]

  const builder = new TreeBuilder()
  const blocks = new RecordPool(5)
  const key = new Int32Array(5)
  const known: number[] = []
  const rows = new Uint16Array(LEAF_SIZE)

  const straddleLeaves = (block: number[]): number => {
    for (let row = 0; row < LEAF_SIZE; row++) {
      const [south, within] = [(row + leafY) >> 4, (row + leafY) & 15]
      const west = tree.leaves[-block[2 * south] * LEAF_SIZE + within]
      const east = tree.leaves[-block[2 * south + 1] * LEAF_SIZE + within]
      rows[row] = (west | (east << LEAF_SIZE)) >>> leafX
    }
    return builder.leaf(rows)
  }

  /** Above its own level, the old root is taken to be the north-west quarter of ever larger squares. */
  const quarterOf = (id: number, size: number, quarter: number): number =>
    size > tree.level ? (quarter === 0 ? id : 0) : tree.nodes[4 * id + quarter]

  /** The block, one level down, that a quarter of the new square straddles. */
  const blockUnder = (block: number[], size: number, quarter: number): number[] =>
    QUARTERS.map((at) => {
      const column = (quarter & 1) + (at & 1) + eastward[size - 1]
      const row = (quarter >> 1) + (at >> 1) + southward[size - 1]
      return quarterOf(block[2 * (row >> 1) + (column >> 1)], size, 2 * (row & 1) + (column & 1))
    })

  const straddle = (block: number[], size: number): number => {
    if (!block.some(Boolean)) return 0
    const quarter = (at: number): number => straddle(blockUnder(block, size, at), size - 1)
    if (size > level) return quarter(0)
    key.set(block)
    key[4] = size
    const index = blocks.intern(key)
    if (index < known.length) return known[index]
    known[index] = 0
    return (known[index] =
      size === LEAF_LEVEL
        ? straddleLeaves(block)
        : builder.node(quarter(0), quarter(1), quarter(2), quarter(3)))
  }

  const top = eastward.length
  const [column, row] = [Number(dx >> BigInt(top)), Number(dy >> BigInt(top))]
  const planes = tree.planes.map((root) =>
    straddle(
      QUARTERS.map((at) => (column + (at & 1) === 0 && row + (at >> 1) === 0 ? root : 0)),
      top,
    ),
  )
  return builder.finish({ x, y, level, planes })
}
