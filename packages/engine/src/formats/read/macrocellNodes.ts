import { LifeError } from '../../errors'
import { MAX_NODES, spell } from '../../limits'
import { LEAF_LEVEL, LEAF_SIZE, NO_CELLS, type CellTree } from '../../pattern/tree'
import { TreeBuilder } from '../../pattern/treeBuilder'
import { damaged } from './lines'

/** The smallest root that holds every coordinate up to ±2^52. */
const MAX_LEVEL = 54

/** A record is a level, flags, and four children, four states or the two words of a bitmap. */
const [LEVEL, FLAGS, PARTS, WIDTH] = [0, 1, 2, 6]
const [BITMAP, EMPTY, USED] = [1, 2, 4]

const UNKNOWN = 2 ** 31 - 1

/** The nodes of a macrocell, numbered from 1 as in the file. */
export class MacrocellNodes {
  count = 0
  /** How many nodes no other refers to. In a whole file, that is the root alone. */
  unused = 0
  private words = new Int32Array(64 * WIDTH)
  private stateBits = 1

  addLeaf(bitmap: number[]): void {
    this.add(3, bitmap, BITMAP)
  }

  addStates(states: number[]): void {
    for (const state of states) this.stateBits |= state
    this.add(1, states)
  }

  addNode(level: number, children: number[]): void {
    if (level < 2 || level > 2 ** 30) damaged(`A node cannot have the level ${level}.`)
    const kept = children.map((child) => {
      if (child === 0) return 0
      if (child > this.count)
        damaged(`The node refers to node ${child}, which does not come before it.`)
      const at = child * WIDTH
      if (this.words[at + LEVEL] !== level - 1) {
        damaged(`A node of level ${level} holds node ${child}, of level ${this.words[at + LEVEL]}.`)
      }
      if (!(this.words[at + FLAGS] & USED)) this.unused--
      return (this.words[at + FLAGS] |= USED) & EMPTY ? 0 : child
    })
    this.add(level, kept)
  }

  /** The last node as a tree, centred as macrocells are: its south-east quarter starts at 0, 1. */
  toTree(): CellTree {
    const root = this.count
    if (root === 0 || this.words[root * WIDTH + FLAGS] & EMPTY) return NO_CELLS
    const builder = new TreeBuilder()
    const [level, quarters] = this.trimmed(root)
    const planes: number[] = []
    for (let plane = 0; this.stateBits >> plane; plane++) {
      const known = new Int32Array(this.count + 1).fill(UNKNOWN, 1)
      const leaf = (id: number, margin: number): number => {
        const rows = new Uint16Array(LEAF_SIZE)
        this.paint(rows, id, plane, margin, margin)
        return builder.leaf(rows)
      }
      const join = ([nw, ne, sw, se]: Iterable<number>): number =>
        builder.node(convert(nw), convert(ne), convert(sw), convert(se))
      const convert = (id: number): number => {
        if (known[id] !== UNKNOWN) return known[id]
        return (known[id] = this.level(id) > LEAF_LEVEL ? join(this.parts(id)) : leaf(id, 0))
      }
      planes.push(level > LEAF_LEVEL ? join(quarters) : leaf(root, (LEAF_SIZE - 2 ** level) / 2))
    }
    const half = 2 ** (Math.max(level, LEAF_LEVEL) - 1)
    return builder.finish({ x: -half, y: 1 - half, level: Math.max(level, LEAF_LEVEL), planes })
  }

  /** Drops the empty rings round a root that is too deep, which leaves its centre where it is. */
  private trimmed(root: number): [level: number, quarters: number[]] {
    let level = this.level(root)
    let quarters = [...this.parts(root)]
    for (; level > MAX_LEVEL; level--) {
      quarters = quarters.map((id, quarter) => {
        const parts = this.parts(id)
        if (parts.some((part, index) => part && index !== 3 - quarter)) {
          throw new LifeError(
            'limit',
            'The macrocell has cells past the coordinate limit of ±2^52.',
          )
        }
        return parts[3 - quarter]
      })
    }
    return [level, quarters]
  }

  private paint(rows: Uint16Array, id: number, plane: number, x: number, y: number): void {
    if (id === 0) return
    const { words } = this
    const at = id * WIDTH
    if (words[at + FLAGS] & BITMAP) {
      for (let row = 0; row < 8 && plane === 0; row++) {
        rows[y + row] |= ((words[at + PARTS + (row >> 2)] >> (8 * (row & 3))) & 0xff) << x
      }
      return
    }
    const half = 1 << (words[at + LEVEL] - 1)
    for (let quarter = 0; quarter < 4; quarter++) {
      const part = words[at + PARTS + quarter]
      const [left, top] = [x + (quarter & 1) * half, y + (quarter >> 1) * half]
      if (half > 1) this.paint(rows, part, plane, left, top)
      else rows[top] |= ((part >> plane) & 1) << left
    }
  }

  private level(id: number): number {
    return this.words[id * WIDTH + LEVEL]
  }

  private parts(id: number): Int32Array {
    return this.words.subarray(id * WIDTH + PARTS, (id + 1) * WIDTH)
  }

  private add(level: number, parts: number[], flags = 0): void {
    const at = ++this.count * WIDTH
    if (this.count === MAX_NODES) {
      throw new LifeError('limit', `The macrocell passes the limit of ${spell(MAX_NODES)} nodes.`)
    }
    if (at === this.words.length) {
      const words = new Int32Array(2 * at)
      words.set(this.words)
      this.words = words
    }
    this.words[at + LEVEL] = level
    this.words[at + FLAGS] = parts.some(Boolean) ? flags : flags | EMPTY
    this.words.set(parts, at + PARTS)
    this.unused++
  }
}
