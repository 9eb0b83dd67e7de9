import { countBits } from '../../pattern/bits'
import type { CellTree } from '../../pattern/tree'
import { stateBits } from '../../rules/life/circuit'
import type { Rule } from '../../rules/rule'
import { gridRect, type Grid } from '../../topology/grid'
import type { Rect } from '../../topology/rect'
import { BLOCK_SIZE } from '../kernel/block'
import { BlockTree } from '../kernel/blockTree'
import type { Recipe } from '../kernel/kernel'
import { Picture } from '../kernel/picture'
import type { KernelKind } from '../kernel/support'
import { Workspace } from '../kernel/workspace'
import { outOfMemory } from '../outOfMemory'
import type { Bookmark, Stepper, StepperSetup, Viewport } from '../stepper'
import { addTree, boundsOf, populationOf, sampleStates, type BitPlanes } from './bitPlanes'
import { forEachBlock } from './blocks'
import { Border } from './border'
import type { GridKernel } from './gridKernel'
import { Layout } from './layout'
import { GRID_KERNEL } from './recipe'
import { stitchWords } from './stitches'

/** Reading the clock costs as much as stepping a small board, so it waits for this much work. */
const BYTES_PER_CLOCK_READING = 2 ** 14
/** Places are 32-bit integers. Only a board a few cells thick can need more. */
const MOST_BYTES = 2 ** 31

/**
 * A finite board. Its memory is a blank line, two buffers of bit planes that swap each generation,
 * and a word for each row of a block.
 */
export class GridStepper implements Stepper {
  /** Of the present generation. */
  parity: number
  private readonly layout: Layout
  private readonly border: Border
  private readonly workspace: Workspace<GridKernel>
  /** The bytes in one buffer. */
  private readonly size: number
  /** Line 0 of each bit plane. Between steps, the next buffer holds nothing of worth. */
  private now: number[]
  private next: number[]
  private memory?: Pick<BitPlanes, 'words' | 'bytes'>

  constructor(
    private readonly grid: Grid,
    { rule, generation = 0, memoryLimit }: StepperSetup<Rule>,
    kind: KernelKind,
    recipe: Recipe<GridKernel> = GRID_KERNEL,
  ) {
    this.parity = generation % 2
    const { stride, planeSize } = (this.layout = new Layout(grid, rule.range))
    const size = (this.size = stateBits(rule) * planeSize)
    const words = (stride + 2 * size) / 4 + BLOCK_SIZE
    const limit = Math.min(memoryLimit, MOST_BYTES)
    if (4 * (words + stitchWords(grid)) > limit) {
      throw outOfMemory(`A ${grid.columns}×${grid.rows} board`, limit)
    }
    this.border = new Border(grid, this.layout)
    this.now = Array.from({ length: stateBits(rule) }, (_, plane) => 2 * stride + plane * planeSize)
    this.next = this.now.map((first) => first + size)
    this.workspace = new Workspace(recipe, rule, kind, words)
    this.workspace.append(words)
  }

  step(generations: number, deadline: number): number {
    const kernel = this.workspace.open()
    const { bytes } = this.cells()
    const perReading = Math.ceil(BYTES_PER_CLOCK_READING / this.size)
    let done = 0
    while (done < generations) {
      this.stepOnce(kernel, bytes)
      if (++done % perReading === 0 && deadline < Infinity && performance.now() >= deadline) break
    }
    for (const first of this.now) this.border.clear(kernel, first)
    return done
  }

  get(x: number, y: number): number {
    const { layout, bytes, firsts } = this.cells()
    const at = layout.offsetOf(y) + x
    const band = layout.bandOf(y)
    let state = 0
    for (let plane = 0; plane < firsts.length; plane++) {
      state |= ((bytes[firsts[plane] + at] >> band) & 1) << plane
    }
    return state
  }

  set(x: number, y: number, state: number): void {
    const { layout, bytes, firsts } = this.cells()
    const at = layout.offsetOf(y) + x
    const band = layout.bandOf(y)
    const flips = this.get(x, y) ^ state
    for (let plane = 0; plane < firsts.length; plane++) {
      bytes[firsts[plane] + at] ^= ((flips >> plane) & 1) << band
    }
  }

  population(): number {
    return populationOf(this.cells())
  }

  bounds(): Rect | null {
    return boundsOf(this.cells())
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    const { x, y, columns, rows, level } = viewport
    if (level === 0) {
      const kernel = this.workspace.open()
      return sampleStates(this.cells(), kernel, this.next[0], viewport, out)
    }
    const size = 2 ** level
    const area = { x, y, width: columns * size, height: rows * size }
    const picture = new Picture(viewport)
    forEachBlock(this.workspace, this.layout, this.now, area, (corner, words) => {
      if (size < BLOCK_SIZE) return picture.addShades(corner, words)
      let count = 0
      for (let row = 0; row < BLOCK_SIZE; row++) count += countBits(words[row])
      picture.addCount(corner, count)
    })
    picture.copyTo(out)
  }

  snapshot(): CellTree {
    const tree = new BlockTree()
    this.now.forEach((first, plane) =>
      forEachBlock(this.workspace, this.layout, [first], gridRect(this.grid), (corner, words) =>
        tree.add(corner, words, plane),
      ),
    )
    return tree.finish()
  }

  restore(tree: CellTree): void {
    const cells = this.cells()
    const { lines, stride } = this.layout
    for (const first of this.now) cells.bytes.fill(0, first, first + lines * stride)
    addTree(cells, tree)
  }

  bookmark(): Bookmark {
    const { workspace, layout } = this
    const length = (layout.lines * layout.stride) >>> 2
    const bookmarked = this.now.map((first) =>
      workspace.words.slice(first >>> 2, (first >>> 2) + length),
    )
    let suspect = 0
    // It goes once round a plane, from the word that differed last time.
    const isSame = (cells: Int32Array, plane: number): boolean => {
      const { words } = workspace
      const start = this.now[plane] >>> 2
      for (let left = length; left > 0; left--) {
        if (words[start + suspect] !== cells[suspect]) return false
        if (++suspect === length) suspect = 0
      }
      return true
    }
    return { matches: () => bookmarked.every(isSame) }
  }

  dispose(): void {
    this.workspace.release()
    this.memory = undefined
  }

  private stepOnce(kernel: GridKernel, bytes: Uint8Array): void {
    const { now, next, parity, layout } = this
    const { columns, lines, stride, planeSize, batch } = layout
    for (const first of now) this.border.fill(kernel, bytes, first)
    for (let line = 0; line < lines; line += batch) {
      const at = line * stride
      const count = Math.min(batch, lines - line)
      kernel.step(now[0] + at, next[0] + at, columns, count, stride, planeSize, parity, line, lines)
    }
    this.now = next
    this.next = now
    this.parity ^= 1
  }

  /** The present cells, wherever the workspace has them at the moment. */
  private cells(): BitPlanes {
    const { words } = this.workspace
    if (this.memory?.words !== words) this.memory = { words, bytes: new Uint8Array(words.buffer) }
    return { layout: this.layout, words, bytes: this.memory.bytes, firsts: this.now }
  }
}
