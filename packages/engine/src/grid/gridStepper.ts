import {
  BLOCK_SIZE,
  blockCorner,
  BlockStepper,
  outOfMemory,
  type Block,
} from '../kernel/blockStepper'
import { openKernel, SHARED_WORDS, type Kernel } from '../kernel/kernel'
import type { KernelKind } from '../kernel/support'
import type { Rect } from '../pattern/rect'
import { stateBits } from '../rules/circuit'
import type { Mark, StepperSetup } from '../stepper'
import { clearBorder, fillBorder, layoutOf, type Layout } from './border'
import { gridRect, type Grid } from './topology'

/** A kernel walks down strips, so it gets a band of rows at a time that stays in the cache. */
const BAND_WORDS = 2 ** 12
const LEAST_BAND_ROWS = 32
/** Reading the clock costs as much as stepping a small board, so it waits for this much work. */
const WORDS_PER_CLOCK_READING = 2 ** 12

/** A finite board: two buffers of bit-packed cells, swapped each generation. */
export class GridStepper extends BlockStepper {
  private readonly layout: Layout
  private kernel: Kernel
  private buffers: Int32Array[]
  /** Between steps: one of the buffers, or a copy if the kernel is shared. Its border is clear. */
  private cells: Int32Array
  private readonly block

  constructor(
    private readonly grid: Grid,
    { rule, memoryLimit }: StepperSetup,
    kind: KernelKind,
  ) {
    const layout = layoutOf(grid)
    super(stateBits(rule), layout.stride, layout.planeSize)
    this.layout = layout
    const size = this.planes * this.planeSize
    if (2 * 4 * size > memoryLimit)
      throw outOfMemory(`A ${grid.columns}×${grid.rows} board`, memoryLimit)
    this.kernel = openKernel(rule, 2 * size, kind)
    this.buffers = [0, size].map((base) => this.kernel.words.subarray(base, base + size))
    this.cells = 2 * size <= SHARED_WORDS ? new Int32Array(size) : this.buffers[0]
    this.block = { x: 0, y: 0, words: this.cells, start: 0, rows: 0 }
  }

  step(generations: number, deadline: number): number {
    const { buffers, cells, grid, layout, planeSize } = this
    const size = cells.length
    const shared = 2 * size <= SHARED_WORDS
    const batch = Math.ceil(WORDS_PER_CLOCK_READING / size)
    if (shared) buffers[0].set(cells)
    let now = cells === buffers[1] ? 1 : 0
    let done = 0
    while (done < generations) {
      for (let base = 0; base < size; base += planeSize)
        fillBorder(buffers[now], base, grid, layout)
      this.stepBands(now * size, (1 - now) * size)
      now = 1 - now
      if (++done % batch === 0 && deadline < Infinity && performance.now() >= deadline) break
    }
    for (let base = 0; base < size; base += planeSize) clearBorder(buffers[now], base, grid, layout)
    if (shared) cells.set(buffers[now])
    else this.cells = buffers[now]
    return done
  }

  mark(): Mark {
    const marked = this.cells.slice()
    let suspect = 0
    return {
      // It goes once round the board, from the word that differed last time.
      matches: () => {
        const { cells } = this
        for (let left = cells.length; left > 0; left--) {
          if (cells[suspect] !== marked[suspect]) return false
          if (++suspect === cells.length) suspect = 0
        }
        return true
      },
    }
  }

  dispose(): void {
    this.cells = this.block.words = new Int32Array()
    this.buffers = []
    this.kernel = { words: this.cells, step() {}, stepLanes() {} }
  }

  protected clear(): void {
    this.cells.fill(0)
  }

  /** Blocks are only a way to look at the board, so one object serves for them all. */
  protected blockAt(x: number, y: number): Block {
    const { block } = this
    block.x = blockCorner(x)
    block.y = blockCorner(y)
    block.words = this.cells
    block.start = this.layout.origin + block.y * this.stride + (x >> 5)
    block.rows = Math.min(BLOCK_SIZE, this.grid.rows - block.y)
    return block
  }

  protected blockToEdit(x: number, y: number): Block {
    return this.blockAt(x, y)
  }

  protected forEachBlock(visit: (block: Block) => void, area: Rect = gridRect(this.grid)): void {
    const right = Math.min(this.grid.columns, area.x + area.width)
    const bottom = Math.min(this.grid.rows, area.y + area.height)
    for (let y = blockCorner(Math.max(0, area.y)); y < bottom; y += BLOCK_SIZE) {
      for (let x = blockCorner(Math.max(0, area.x)); x < right; x += BLOCK_SIZE) {
        visit(this.blockAt(x, y))
      }
    }
  }

  private stepBands(source: number, target: number): void {
    const { stride, planeSize, origin } = this.layout
    const { columns, rows } = this.grid
    const width = Math.ceil(columns / 32)
    const band = Math.max(LEAST_BAND_ROWS, Math.floor(BAND_WORDS / stride))
    for (let top = 0; top < rows; top += band) {
      const at = origin + top * stride
      this.kernel.step(
        source + at,
        target + at,
        width,
        Math.min(band, rows - top),
        stride,
        planeSize,
      )
    }
  }
}
