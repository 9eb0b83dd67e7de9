import { LEAF_SIZE, type CellTree } from '../../pattern/tree'
import { TreeBuilder } from '../../pattern/treeBuilder'
import { BLOCK_SIZE } from './block'

interface Square {
  readonly x: number
  readonly y: number
  readonly id: number
}

/** A block's left half, and then its right. */
const halves = /* @__PURE__ */ new Uint16Array(4 * LEAF_SIZE)

/** Builds a CellTree from whole blocks of 32×32 cells, which is quicker than writing their rows. */
export class BlockTree {
  private readonly builder = new TreeBuilder()
  private readonly planes: Square[][] = []
  /** How far the root goes from the origin, each way. */
  private reach = BLOCK_SIZE

  add({ x, y }: Pick<Square, 'x' | 'y'>, rows: Int32Array, plane: number): void {
    const { builder } = this
    const squares = (this.planes[plane] ??= [])
    let columns = 0
    for (let row = 0; row < 32; row++) {
      columns |= rows[row]
      halves[row] = rows[row]
      halves[32 + row] = rows[row] >>> 16
    }
    if (!columns) return
    const leaf = (firstRow: number): number => builder.leaf(halves, firstRow)
    squares.push({ x, y, id: builder.node(leaf(0), leaf(32), leaf(16), leaf(48)) })
    while (this.reach <= Math.max(x, y, -1 - x, -1 - y)) this.reach *= 2
  }

  finish(): CellTree {
    const { builder, reach } = this
    const planes = this.planes.map((squares) => this.join(squares, 2 * reach, -reach, -reach))
    return builder.finish({ x: -reach, y: -reach, level: Math.round(Math.log2(2 * reach)), planes })
  }

  /** A run takes few snapshots, so this is written to be quick before it has been compiled. */
  private join(squares: Square[], size: number, x: number, y: number): number {
    if (squares.length === 0) return 0
    if (size === BLOCK_SIZE) return squares[0].id
    const half = size / 2
    const parts: Square[][] = [[], [], [], []]
    for (let index = 0; index < squares.length; index++) {
      const square = squares[index]
      parts[(square.x < x + half ? 0 : 1) + (square.y < y + half ? 0 : 2)].push(square)
    }
    return this.builder.node(
      this.join(parts[0], half, x, y),
      this.join(parts[1], half, x + half, y),
      this.join(parts[2], half, x, y + half),
      this.join(parts[3], half, x + half, y + half),
    )
  }
}
