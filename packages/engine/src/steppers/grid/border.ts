import type { Grid } from '../../topology/grid'
import type { GridKernel } from './gridKernel'
import { BANDS, type Layout } from './layout'
import { stitch, stitchesOf } from './stitches'

/** A board's memory begins with a line that is kept empty. */
const BLANK = 0

/**
 * Writes what lies around the cells of a bit plane whose line 0 is at `first`. A kernel sees only
 * neighbours, so this is the whole of a topology.
 */
export class Border {
  private readonly stitches?: Int32Array
  private readonly isPlainTorus: boolean

  constructor(
    grid: Grid,
    private readonly layout: Layout,
  ) {
    this.stitches = stitchesOf(grid, layout)
    this.isPlainTorus = grid.topology === 'torus' && !this.stitches
  }

  /** Gives each cell of the border the state of the cell that belongs there. */
  fill(kernel: GridKernel, bytes: Uint8Array, first: number): void {
    const { layout, isPlainTorus, stitches } = this
    const { columns, rows, lines, stride, range } = layout
    const above = first - stride
    const below = first + lines * stride
    // Each band goes on into the next.
    kernel.copyBands(below - stride, 0, above, 1, BANDS - 1, columns)
    kernel.copyBands(first, 1, below, 0, BANDS - 1, columns)

    // The last row need not be in the last line, or even in the last band.
    const last = first + layout.offsetOf(rows - 1)
    const lastBand = layout.bandOf(rows - 1)
    kernel.copyBands(isPlainTorus ? last : BLANK, lastBand, above, 0, 1, columns)
    kernel.copyBands(isPlainTorus ? first : BLANK, 0, last + stride, lastBand, 1, columns)

    const joined = isPlainTorus ? 255 : 0
    for (let out = 0; out < range; out++) {
      for (let line = above; line <= below; line += stride) {
        bytes[line - 1 - out] = bytes[line + columns - 1 - out] & joined
        bytes[line + columns + out] = bytes[line + out] & joined
      }
    }
    if (stitches) stitch(stitches, bytes, first)
  }

  /** Leaves nothing but the cells in their lines, where a kernel has also written past them. */
  clear(kernel: GridKernel, first: number): void {
    const { words } = kernel
    const { columns, rows, lines, stride, range } = this.layout
    // Past the last row.
    for (let line = Math.max(0, rows - (BANDS - 1) * lines); line < lines; line++) {
      const used = Math.ceil((rows - line) / lines)
      kernel.copyBands(BLANK, 0, first + line * stride, used, BANDS - used, columns)
    }
    // Past the last column, and the border before the next line.
    const edge = columns >> 2
    const inside = ~(-1 << (8 * (columns & 3)))
    const written = ((columns + 14 + range) >> 4) << 2
    const step = stride >> 2
    for (let line = 0, at = first >>> 2; line < lines; line++, at += step) {
      words[at + edge] &= inside
      for (let word = edge + 1; word < written; word++) words[at + word] = 0
      words[at + step - 1] &= -1 >>> (8 * range)
    }
  }
}
