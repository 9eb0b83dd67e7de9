import { RecordPool } from '../../pattern/recordPool'
import type { Rect } from '../../topology/rect'
import { LEAF_LEVEL, LEAF_SIZE, type CellTree } from '../../pattern/tree'
import { TreeBuilder } from '../../pattern/treeBuilder'

/**
 * The same cells under the smallest root that is centred as a macrocell's is.
 *
 * A square of the new tree straddles a block of 2×2 old ones, at an offset that depends on its
 * level alone. Equal blocks thus give equal squares, and the pattern is never expanded.
 */
export function centreTree(tree: CellTree, { x, y, width, height }: Rect): CellTree {
  const reach = Math.max(-x, 1 - y, x + width, y + height - 1)
  let level = LEAF_LEVEL
  while (2 ** (level - 1) < reach) level++
  const corner = { x: -(2 ** (level - 1)), y: 1 - 2 ** (level - 1) }
  // These can pass 2^53.
  const [dx, dy] = [BigInt(corner.x) - BigInt(tree.x), BigInt(corner.y) - BigInt(tree.y)]
  const bitsOf = (offset: bigint): number[] =>
    Array.from({ length: level }, (_, bit) => Number((offset >> BigInt(bit)) & 1n))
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

  const straddle = (block: number[], size: number): number => {
    if (!block.some(Boolean)) return 0
    key.set(block)
    key[4] = size
    const index = blocks.intern(key)
    if (index < known.length) return known[index]
    known[index] = 0
    if (size === LEAF_LEVEL) return (known[index] = straddleLeaves(block))
    const part = (column: number, row: number): number =>
      quarterOf(block[2 * (row >> 1) + (column >> 1)], size, 2 * (row & 1) + (column & 1))
    const quarter = (east: number, south: number): number => {
      const [column, row] = [east + eastward[size - 1], south + southward[size - 1]]
      const inner = [
        part(column, row),
        part(column + 1, row),
        part(column, row + 1),
        part(column + 1, row + 1),
      ]
      return straddle(inner, size - 1)
    }
    return (known[index] = builder.node(quarter(0, 0), quarter(1, 0), quarter(0, 1), quarter(1, 1)))
  }

  /** The old square of the new root's size, in a column and row of such squares. */
  const squareAt = (root: number, column: bigint, row: bigint): number => {
    const depth = BigInt(Math.max(0, tree.level - level))
    if (column >> depth !== 0n || row >> depth !== 0n) return 0
    let id = root
    for (let bit = depth - 1n; bit >= 0n; bit--) {
      id = tree.nodes[4 * id + Number(2n * ((row >> bit) & 1n) + ((column >> bit) & 1n))]
    }
    return id
  }

  const [column, row] = [dx >> BigInt(level), dy >> BigInt(level)]
  const planes = tree.planes.map((root) => {
    const block = [0n, 1n, 2n, 3n].map((at) => squareAt(root, column + (at & 1n), row + (at >> 1n)))
    return straddle(block, level)
  })
  return builder.finish({ ...corner, level, planes })
}
