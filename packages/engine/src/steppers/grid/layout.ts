import type { Grid } from '../../topology/grid'

/** A board is cut into this many bands of rows, one for each bit of a byte. */
export const BANDS = 8
/** Band 0 of the four columns in a word. */
export const EVERY_BYTE = 0x01010101
/** A kernel walks down strips, so it gets only as many lines at a time as stay in the cache. */
const BATCH_BYTES = 2 ** 18
const LEAST_BATCH = 16
export const LARGEST_BATCH = 64

/**
 * One bit plane of a board, with its bands laid over one another. A *line* has a byte for each
 * column, and holds a row of every band. For 24 rows, so 3 lines:
 *
 *                ◄─────── stride ───────►      bit  0   1   2  …   7
 *     line -1   ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ · · ·      row -1   2   5  …  20
 *     line  0   ▒ █ █ █ █ █ █ █ █ ▒ · · ·           0   3   6  …  21
 *     line  1   ▒ █ █ █ █ █ █ █ █ ▒ · · ·           1   4   7  …  22
 *     line  2   ▒ █ █ █ █ █ █ █ █ ▒ · · ·           2   5   8  …  23
 *     line  3   ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ · · ·           3   6   9  …  24
 *
 * So a cell's neighbours are the same bit of the eight bytes around it, and a kernel shifts nothing.
 * The border ▒ holds the neighbours of the outer bytes. All places and sizes are in bytes.
 */
export class Layout {
  readonly columns: number
  readonly rows: number
  readonly lines: number
  readonly stride: number
  /** From a bit plane to the next. */
  readonly planeSize: number
  /** How many lines to step at a time. */
  readonly batch: number

  constructor(
    { columns, rows }: Grid /** How many bytes wide the border is. */,
    readonly range: number,
  ) {
    this.columns = columns
    this.rows = rows
    this.lines = Math.ceil(rows / BANDS)
    // An odd number of vectors, or of cache lines, spreads a column over the whole cache.
    const unit = columns < 512 ? 16 : 64
    this.stride = unit * (Math.ceil((columns + 2 * range) / unit) | 1)
    this.planeSize = (this.lines + 2) * this.stride
    const most = Math.max(LEAST_BATCH, Math.min(LARGEST_BATCH, BATCH_BYTES / this.stride) | 0)
    this.batch = Math.ceil(this.lines / Math.ceil(this.lines / most))
  }

  /** Which bit of its bytes holds a row. */
  bandOf(y: number): number {
    return (y / this.lines) | 0
  }

  /** How far a row's line is from line 0. */
  offsetOf(y: number): number {
    return (y % this.lines) * this.stride
  }
}
