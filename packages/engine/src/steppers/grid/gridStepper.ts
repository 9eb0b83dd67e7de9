import { BLOCK_SIZE, blockCorner, BlockStepper, type Block } from '../kernel/blockStepper'
import { BOARD_KERNEL, type Kernel } from '../kernel/kernel'
import type { KernelKind } from '../kernel/support'
import { Workspace } from '../kernel/workspace'
import { outOfMemory } from '../outOfMemory'
import type { Rect } from '../../topology/rect'
import { stateBits } from '../../rules/life/circuit'
import type { Mark, StepperSetup } from '../stepper'
import { clearBorder, fillBorder, layoutOf, type Layout } from './border'
import { gridRect, type Grid } from '../../topology/grid'

/** A kernel walks down strips, so it gets a band of rows at a time that stays in the cache. */
const BAND_WORDS = 2 ** 12
const LEAST_BAND_ROWS = 32
/** Reading the clock costs as much as stepping a small board, so it waits for this much work. */
const WORDS_PER_CLOCK_READING = 2 ** 12

/** A finite board: two buffers of bit-packed cells, swapped each generation. */
export class GridStepper extends BlockStepper<Kernel> {
  private readonly layout: Layout
  /** The words in one buffer. */
  private readonly size: number
  /** Where the buffer with the present cells begins. Between steps, its border is clear. */
  private now = 0
  private readonly block = { x: 0, y: 0, start: 0, rows: 0 }

  constructor(
    private readonly grid: Grid,
    { rule, memoryLimit }: StepperSetup,
    kind: KernelKind,
  ) {
    const layout = layoutOf(grid)
    const size = stateBits(rule) * layout.planeSize
    if (2 * 4 * size > memoryLimit) {
      throw outOfMemory(`A ${grid.columns}×${grid.rows} board`, memoryLimit)
    }
    super(
      new Workspace(BOARD_KERNEL, rule, kind, 2 * size),
      stateBits(rule),
      layout.stride,
      layout.planeSize,
    )
    this.layout = layout
    this.size = size
    this.workspace.append(2 * size)
  }

  step(generations: number, deadline: number): number {
    const kernel = this.workspace.open()
    const batch = Math.ceil(WORDS_PER_CLOCK_READING / this.size)
    let done = 0
    while (done < generations) {
      this.setBorder(kernel, fillBorder)
      this.stepOnce(kernel)
      if (++done % batch === 0 && deadline < Infinity && performance.now() >= deadline) break
    }
    this.setBorder(kernel, clearBorder)
    return done
  }

  mark(): Mark {
    const { workspace, size } = this
    const marked = workspace.words.slice(this.now, this.now + size)
    let suspect = 0
    return {
      // It goes once round the board, from the word that differed last time.
      matches: () => {
        for (let left = size; left > 0; left--) {
          if (workspace.words[this.now + suspect] !== marked[suspect]) return false
          if (++suspect === size) suspect = 0
        }
        return true
      },
    }
  }

  protected clear(): void {
    this.workspace.words.fill(0, this.now, this.now + this.size)
  }

  /** Blocks are only a way to look at the board, so one object serves for them all. */
  protected blockAt(x: number, y: number): Block {
    const { block } = this
    block.x = blockCorner(x)
    block.y = blockCorner(y)
    block.start = this.now + this.layout.origin + block.y * this.stride + (x >> 5)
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

  private setBorder(kernel: Kernel, write: typeof fillBorder): void {
    for (let base = this.now; base < this.now + this.size; base += this.planeSize) {
      write(kernel, base, this.grid, this.layout)
    }
  }

  private stepOnce(kernel: Kernel): void {
    const source = this.now
    const target = (this.now = this.size - source)
    const { stride, planeSize, origin } = this.layout
    const { columns, rows } = this.grid
    const width = Math.ceil(columns / 32)
    const band = Math.max(LEAST_BAND_ROWS, Math.floor(BAND_WORDS / stride))
    for (let top = 0; top < rows; top += band) {
      const at = origin + top * stride
      kernel.step(source + at, target + at, width, Math.min(band, rows - top), stride, planeSize)
    }
  }
}
