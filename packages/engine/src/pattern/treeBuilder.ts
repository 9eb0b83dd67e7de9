import { measure } from './measure'
import { RecordPool } from './recordPool'
import { LEAF_SIZE, NO_CELLS, type CellTree } from './tree'

type Pool = Pick<RecordPool, 'words' | 'intern' | 'copy'>

const nodeRecord = /* @__PURE__ */ new Int32Array(4)
const leafRecord = /* @__PURE__ */ new Int32Array(LEAF_SIZE / 2)
const leafRows = /* @__PURE__ */ new Uint16Array(leafRecord.buffer)

/** Builds a CellTree square by square, from the leaves up. */
export class TreeBuilder {
  readonly #nodes: Pool
  readonly #leaves: Pool

  constructor(nodes: Pool = new RecordPool(4), leaves: Pool = new RecordPool(LEAF_SIZE / 2)) {
    this.#nodes = nodes
    this.#leaves = leaves
  }

  /** The id of the leaf whose 16 rows begin at `rows[firstRow]`. */
  leaf(rows: ArrayLike<number>, firstRow = 0): number {
    for (let row = 0; row < LEAF_SIZE; row++) leafRows[row] = rows[firstRow + row]
    return 0 - this.#leaves.intern(leafRecord)
  }

  node(nw: number, ne: number, sw: number, se: number): number {
    nodeRecord[0] = nw
    nodeRecord[1] = ne
    nodeRecord[2] = sw
    nodeRecord[3] = se
    return this.#nodes.intern(nodeRecord)
  }

  /** One quarter of an inner or empty square: 0 is nw, 1 ne, 2 sw and 3 se. */
  child(id: number, quarter: number): number {
    return this.#nodes.words[4 * id + quarter]
  }

  /** The square of twice the side that has an inner or empty one at its centre. */
  widen(id: number): number {
    return this.node(
      this.node(0, 0, 0, this.child(id, 0)),
      this.node(0, 0, this.child(id, 1), 0),
      this.node(0, this.child(id, 2), 0, 0),
      this.node(this.child(id, 3), 0, 0, 0),
    )
  }

  /** The cells of either of two squares of one size. */
  union(a: number, b: number, memo?: Map<string, number>): number {
    if (a === 0 || b === 0 || a === b) return a || b
    if (a < 0) {
      const { words } = this.#leaves
      for (let word = 0; word < 8; word++) {
        leafRecord[word] = words[-a * 8 + word] | words[-b * 8 + word]
      }
      return -this.#leaves.intern(leafRecord)
    }
    memo ??= new Map()
    const key = `${a},${b}`
    const both = (quarter: number): number =>
      this.union(this.child(a, quarter), this.child(b, quarter), memo)
    const id = memo.get(key) ?? this.node(both(0), both(1), both(2), both(3))
    memo.set(key, id)
    return id
  }

  /** Measures the tree, and refuses one with cells past the coordinate limit. */
  finish(
    { x, y, level, planes }: Pick<CellTree, 'x' | 'y' | 'level' | 'planes'>,
    population?: number,
  ): CellTree {
    const occupied = planes.reduce((all, plane) => this.union(all, plane), 0)
    if (occupied === 0) return NO_CELLS
    const shape = {
      x,
      y,
      level,
      planes: planes.slice(0, planes.findLastIndex(Boolean) + 1),
      occupied,
      nodes: this.#nodes.copy(),
      leaves: new Uint16Array(this.#leaves.copy().buffer),
    }
    return Object.assign(shape, measure(shape, population))
  }
}
