import { countBits, highestBit, lowestBit } from '../../pattern/bits'
import { forEachLeaf } from '../../pattern/forEachLeaf'
import { LEAF_SIZE, type CellTree } from '../../pattern/tree'
import type { Rect } from '../../topology/rect'
import type { Viewport } from '../stepper'
import type { GridKernel } from './gridKernel'
import { EVERY_BYTE, type Layout } from './layout'

/** A board's cells as they lie in memory, with nothing else in their lines. */
export interface BitPlanes {
  readonly layout: Layout
  readonly words: Int32Array
  /** The same memory. */
  readonly bytes: Uint8Array
  /** Where line 0 is, for each bit of a cell's state, lowest first. */
  readonly firsts: readonly number[]
}

export function populationOf({ layout, words, firsts }: BitPlanes): number {
  const { lines, stride, planeSize } = layout
  const start = firsts[0] >>> 2
  const end = start + ((lines * stride) >>> 2)
  const [planes, step] = [firsts.length, planeSize >>> 2]
  let population = 0
  for (let at = start; at < end; at++) {
    let occupied = words[at]
    for (let plane = 1; plane < planes; plane++) occupied |= words[at + plane * step]
    population += countBits(occupied)
  }
  return population
}

export function boundsOf({ layout, words, bytes, firsts }: BitPlanes): Rect | null {
  const { columns, rows, lines, stride } = layout
  let [left, top, right, bottom] = [columns, rows, -1, -1]
  for (const first of firsts) {
    for (let line = 0, start = first; line < lines; line++, start += stride) {
      const bands = occupiedBands(words, start >>> 2, (start + columns + 3) >>> 2)
      if (!bands) continue
      top = Math.min(top, lowestBit(bands) * lines + line)
      bottom = Math.max(bottom, highestBit(bands) * lines + line)
      for (let x = 0; x < left; x++) if (bytes[start + x]) left = x
      for (let x = columns - 1; x > right; x--) if (bytes[start + x]) right = x
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

function occupiedBands(words: Int32Array, start: number, end: number): number {
  let any = 0
  for (let at = start; at < end; at++) any |= words[at]
  return (any | (any >> 8) | (any >> 16) | (any >> 24)) & 255
}

/**
 * A sample at level 0. A line has a byte for each cell already, so the kernel only moves each plane's
 * band to its bit of the state, in the line at `spare`.
 */
export function sampleStates(
  { layout, bytes, firsts }: BitPlanes,
  kernel: GridKernel,
  spare: number,
  { x, y, columns, rows }: Viewport,
  out: Uint8Array,
): void {
  out.fill(0, 0, columns * rows)
  const [left, right] = [Math.max(0, x), Math.min(layout.columns, x + columns)]
  if (left >= right) return
  const start = left & ~15
  const states = bytes.subarray(spare + left, spare + right).fill(0)
  for (let row = Math.max(0, y); row < Math.min(layout.rows, y + rows); row++) {
    for (let plane = 0; plane < firsts.length; plane++) {
      const from = firsts[plane] + layout.offsetOf(row) + start
      kernel.copyBands(from, layout.bandOf(row), spare + start, plane, 1, right - start)
    }
    out.set(states, (row - y) * columns + (left - x))
  }
}

/** The product spreads the lowest four bits over four bytes. */
const spread = (bits: number): number => Math.imul(bits & 15, 0x204081) & EVERY_BYTE

/** Adds a tree's cells, which all lie on the board. */
export function addTree({ layout, words, firsts }: BitPlanes, cells: CellTree): void {
  cells.planes.forEach((root, plane) =>
    forEachLeaf(cells, root, (x, y, firstRow) =>
      addLeaf(layout, words, firsts[plane] + x, y | 0, cells.leaves, firstRow),
    ),
  )
}

/** `left` is the leaf's first column in line 0. Its empty margins may hang over the board's edges. */
function addLeaf(
  { lines, stride }: Layout,
  words: Int32Array,
  left: number,
  y: number,
  leaves: Uint16Array,
  firstRow: number,
): void {
  let band = (Math.max(0, y) / lines) | 0
  for (let row = 0, line = y - band * lines; row < LEAF_SIZE; row++, line++) {
    if (line === lines) {
      line = 0
      band++
    }
    const bits = leaves[firstRow + row] << (left & 3)
    if (bits === 0) continue
    const at = (left + line * stride) >> 2
    words[at] |= spread(bits) << band
    words[at + 1] |= spread(bits >> 4) << band
    words[at + 2] |= spread(bits >> 8) << band
    words[at + 3] |= spread(bits >> 12) << band
    if (left & 3) words[at + 4] |= spread(bits >> 16) << band
  }
}
