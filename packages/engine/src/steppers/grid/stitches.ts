import type { Grid } from '../../topology/grid'
import { wrapCell, type Point } from '../../topology/wrap'
import { BANDS, type Layout } from './layout'

/** A stitch is three numbers: the byte of a cell, the byte that it is copied to, and their bands. */
const STITCH = 3

/** Twisted and shifted edges do not line up, so their cells are joined one at a time. */
const isStitched = ({ topology, shift }: Grid): boolean =>
  topology === 'torus' ? Boolean(shift) : topology !== 'bounded'

/** At least as many words as `stitchesOf` takes. */
export const stitchWords = (grid: Grid): number =>
  isStitched(grid) ? 2 * STITCH * (grid.columns + grid.rows + 2 * BANDS) : 0

/** For each cell of a stitched border, the cell that the topology puts there. */
export function stitchesOf(grid: Grid, layout: Layout): Int32Array | undefined {
  if (!isStitched(grid)) return
  const { columns, rows, lines, stride } = layout
  const stitches = new Int32Array(stitchWords(grid))
  let length = 0
  const add = (x: number, line: number, band: number): void => {
    const cell = wrapCell(grid, x, band * lines + line) as Point
    stitches[length++] = layout.offsetOf(cell.y) + cell.x
    stitches[length++] = line * stride + x
    stitches[length++] = layout.bandOf(cell.y) + (band << 3)
  }
  const lastBand = layout.bandOf(rows - 1)
  for (let x = 0; x < columns; x++) {
    add(x, -1, 0)
    add(x, rows - lastBand * lines, lastBand)
  }
  for (let band = 0; band <= lastBand; band++) {
    for (let line = -1; line <= Math.min(lines, rows - band * lines); line++) {
      add(-1, line, band)
      add(columns, line, band)
    }
  }
  return stitches.subarray(0, length)
}

/** Copies the cells into a border that is dead so far. */
export function stitch(stitches: Int32Array, bytes: Uint8Array, first: number): void {
  for (let at = 0; at < stitches.length; at += STITCH) {
    const bands = stitches[at + 2]
    const cell = (bytes[first + stitches[at]] >> (bands & 7)) & 1
    bytes[first + stitches[at + 1]] |= cell << (bands >> 3)
  }
}
