import { LEAF_SIZE, type CellTree } from '../../pattern/tree'
import { TreeBuilder } from '../../pattern/treeBuilder'

interface Square {
  readonly x: number
  readonly y: number
  readonly id: number
}

const BLOCK_LEVEL = 5

/** Builds a CellTree from whole blocks of 32×32 cells, which is quicker than writing their rows. */
export class BlockTree {
  private readonly builder = new TreeBuilder()
  private readonly planes: Square[][] = []
  private readonly halves = new Uint16Array(4 * LEAF_SIZE)
  private level = BLOCK_LEVEL + 1

  add({ x, y }: Pick<Square, 'x' | 'y'>, rows: Int32Array, plane: number): void {
    const { builder, halves } = this
    for (let row = 0; row < 32; row++) {
      halves[row] = rows[row]
      halves[32 + row] = rows[row] >>> 16
    }
    const leaf = (firstRow: number): number => builder.leaf(halves, firstRow)
    const id = builder.node(leaf(0), leaf(32), leaf(16), leaf(48))
    const squares = (this.planes[plane] ??= [])
    if (id) squares.push({ x, y, id })
    while (2 ** (this.level - 1) <= Math.max(x, y, -1 - x, -1 - y)) this.level++
  }

  finish(): CellTree {
    const { builder, level } = this
    const join = (squares: Square[], level: number, x: number, y: number): number => {
      if (squares.length === 0 || level === BLOCK_LEVEL) return squares[0]?.id ?? 0
      const half = 2 ** (level - 1)
      const parts: Square[][] = [[], [], [], []]
      for (const square of squares) {
        parts[Number(square.x >= x + half) + 2 * Number(square.y >= y + half)].push(square)
      }
      const [nw, ne, sw, se] = parts.map((part, quarter) =>
        join(part, level - 1, x + (quarter & 1) * half, y + (quarter >> 1) * half),
      )
      return builder.node(nw, ne, sw, se)
    }
    const corner = -(2 ** (level - 1))
    const planes = this.planes.map((squares) => join(squares, level, corner, corner))
    return builder.finish({ x: corner, y: corner, level, planes })
  }
}
