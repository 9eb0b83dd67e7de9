import { countBits, highestBit, lowestBit } from '../../pattern/bits'
import type { Rect } from '../../topology/rect'
import { forEachLeaf, LEAF_SIZE, type CellTree } from '../../pattern/tree'
import type { Mark, Stepper, Viewport } from '../stepper'
import { BlockTree } from './blockTree'
import type { InMemory } from './kernel'
import { Picture } from './picture'
import type { Workspace } from './workspace'

export const BLOCK_SIZE = 32

/** A square of cells, one word to a row. Its corner x, y is at multiples of the block size. */
export interface Block {
  readonly x: number
  readonly y: number
  /** Where its first row is in the workspace. */
  readonly start: number
  /** Fewer than the block size at the foot of a finite board. */
  readonly rows: number
}

/** The corner of the block that holds a column or row. */
export const blockCorner = (position: number): number => position - (position & (BLOCK_SIZE - 1))

/** All the reading and writing that finite boards and the plane share, as both are made of blocks. */
export abstract class BlockStepper<K extends InMemory, B extends Block = Block> implements Stepper {
  private readonly blockRows = new Int32Array(BLOCK_SIZE)

  constructor(
    protected readonly workspace: Workspace<K>,
    /** A cell's state is spread over this many bit planes, lowest first. */
    protected readonly planes: number,
    /** Words from a row to the next. */
    protected readonly stride: number,
    /** Words from a bit plane to the next. */
    protected readonly planeSize: number,
  ) {}

  abstract step(generations: number, deadline: number): number
  abstract mark(): Mark
  protected abstract clear(): void
  protected abstract blockAt(x: number, y: number): B | undefined
  /** The block that holds x, y, ready for a change to some of the columns in that row. */
  protected abstract blockToEdit(x: number, y: number, columns: number): B
  /** Visits the blocks that overlap an area, or all. It may leave out empty ones. */
  protected abstract forEachBlock(visit: (block: B) => void, area?: Rect): void

  get(x: number, y: number): number {
    const block = this.blockAt(x, y)
    if (!block) return 0
    const at = block.start + (y & 31) * this.stride
    let state = 0
    for (let plane = 0; plane < this.planes; plane++) {
      state |= ((this.workspace.words[at + plane * this.planeSize] >>> (x & 31)) & 1) << plane
    }
    return state
  }

  set(x: number, y: number, state: number): void {
    const flips = this.get(x, y) ^ state
    for (let plane = 0; flips >> plane; plane++) this.flip(x, y, (flips >> plane) & 1, plane)
  }

  population(): number {
    let population = 0
    this.forEachBlock((block) => (population += this.count(block)))
    return population
  }

  bounds(): Rect | null {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
    this.forEachBlock((block) => {
      const { x, y } = block
      if (x >= left && y >= top && x + 31 <= right && y + block.rows - 1 <= bottom) return
      const occupied = this.occupied(block)
      let [columns, rows] = [0, 0]
      for (let row = 0; row < BLOCK_SIZE; row++) {
        columns |= occupied[row]
        if (occupied[row]) rows |= 1 << row
      }
      if (!columns) return
      left = Math.min(left, x + lowestBit(columns))
      top = Math.min(top, y + lowestBit(rows))
      right = Math.max(right, x + highestBit(columns))
      bottom = Math.max(bottom, y + highestBit(rows))
    })
    return left > right
      ? null
      : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    const { x, y, columns, rows, level } = viewport
    const size = 2 ** level
    const area = { x, y, width: columns * size, height: rows * size }
    const picture = new Picture(viewport)
    this.forEachBlock((block) => {
      if (size >= BLOCK_SIZE) picture.addCount(block, this.count(block))
      else if (level > 0) picture.addShades(block, this.occupied(block))
      else {
        for (let plane = 0; plane < this.planes; plane++) {
          picture.addStates(block, this.rowsOf(block, plane, plane + 1), plane)
        }
      }
    }, area)
    picture.copyTo(out)
  }

  snapshot(): CellTree {
    const tree = new BlockTree()
    this.forEachBlock((block) => {
      for (let plane = 0; plane < this.planes; plane++) {
        tree.add(block, this.rowsOf(block, plane, plane + 1), plane)
      }
    })
    return tree.finish()
  }

  restore(cells: CellTree): void {
    this.clear()
    cells.planes.forEach((root, plane) =>
      forEachLeaf(cells, root, (x, y, firstRow) => {
        const room = BLOCK_SIZE - (x & 31)
        for (let row = 0; row < LEAF_SIZE; row++) {
          this.flip(x, y + row, cells.leaves[firstRow + row], plane)
        }
        for (let row = 0; room < LEAF_SIZE && row < LEAF_SIZE; row++) {
          this.flip(x + room, y + row, cells.leaves[firstRow + row] >> room, plane)
        }
      }),
    )
  }

  dispose(): void {
    this.workspace.release()
  }

  protected count(block: B): number {
    const occupied = this.occupied(block)
    let count = 0
    for (let row = 0; row < BLOCK_SIZE; row++) count += countBits(occupied[row])
    return count
  }

  /** Flips the bits of some cells from x, y rightward, as far as the end of their block. */
  private flip(x: number, y: number, bits: number, plane: number): void {
    const columns = bits << (x & 31)
    if (!columns) return
    const { start } = this.blockToEdit(x, y, columns)
    this.workspace.words[start + (y & 31) * this.stride + plane * this.planeSize] ^= columns
  }

  private occupied(block: B): Int32Array {
    return this.rowsOf(block, 0, this.planes)
  }

  /** The union of a range of a block's bit planes. The next call overwrites it. */
  private rowsOf({ start, rows }: B, firstPlane: number, endPlane: number): Int32Array {
    const {
      stride,
      planeSize,
      workspace: { words },
      blockRows,
    } = this
    for (let plane = firstPlane; plane < endPlane; plane++) {
      const kept = plane === firstPlane ? 0 : -1
      for (let row = 0, at = start + plane * planeSize; row < rows; row++, at += stride) {
        blockRows[row] = (blockRows[row] & kept) | words[at]
      }
    }
    return rows < BLOCK_SIZE ? blockRows.fill(0, rows) : blockRows
  }
}
