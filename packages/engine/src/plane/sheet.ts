import { highestBit, lowestBit } from '../bits'
import { BLOCK_SIZE } from '../kernel/blockStepper'
import type { Kernel } from '../kernel/kernel'
import { middleOf, WINDOW_STRIDE } from '../kernel/windows'
import { checkPosition } from '../limits'
import { TILE_PLANE_SIZE, type Tile } from './tile'
import type { Tiles } from './tiles'

/** Generations in a pass. A longer one copies less often, but wakes more and needs wider margins. */
export const SHORT_PASS = 4
export const LONG_PASS = 8

/** The most that a tile's bit plane takes: half of each row, in three buffers. */
export const SHEET_WORDS_PER_TILE = 3 * (WINDOW_STRIDE / 2) * (BLOCK_SIZE + 2 * LONG_PASS)

/** The kernel reads a row above and below the sheet. */
const BLANK_ROWS = 2

/**
 * Steps the awake rows of some tiles by a few generations. It copies them onto one tall sheet, each
 * in a window with a margin of its neighbours' cells:
 *
 *      16     32     16
 *     ░░░░ ░░░░░░░░ ░░░░ │ ░░░░ ░░░░░░░░ ░░░░     Two stacks of windows fill a vector. The kernel
 *     ░░░░ ████████ ░░░░ │ ░░░░ ████████ ░░░░     steps the sheet as if it were one board. Wrong
 *     ░░░░ ████████ ░░░░ │ ░░░░ ░░░░░░░░ ░░░░     cells spread in from each window's rim, by one a
 *     ░░░░ ░░░░░░░░ ░░░░ │ ░░░░ ░░░░░░░░ ░░░░     generation, and never cross the margin.
 */
export function stepTiles(
  tiles: Tiles,
  awake: readonly Tile[],
  phase: number,
  generations: number,
): void {
  const planes = tiles.size / TILE_PLANE_SIZE
  const rows = arrange(awake, generations)
  const planeSize = (rows + 2 * BLANK_ROWS) * WINDOW_STRIDE
  const kernel = tiles.workspace.open(3 * planes * planeSize)

  // Three buffers take turns, so that the last three generations are all at hand.
  let last = tiles.workspace.used + BLANK_ROWS * WINDOW_STRIDE
  let previous = last + planes * planeSize
  let oldest = previous + planes * planeSize
  for (let plane = 0; plane < planes; plane++) {
    const from = plane * TILE_PLANE_SIZE + phase
    for (const tile of awake) {
      copyIn(kernel, tile, from, last + plane * planeSize, generations)
      // One generation from now, the other phase will be the oldest.
      if (generations === 1)
        copyIn(kernel, tile, from ^ BLOCK_SIZE, previous + plane * planeSize, 0)
    }
  }

  for (let done = 0; done < generations; done++) {
    const next = oldest
    kernel.stepLanes(last, next, WINDOW_STRIDE, rows, WINDOW_STRIDE, planeSize)
    oldest = previous
    previous = last
    last = next
  }

  if (tiles.nearLimit) for (const tile of awake) checkWithinLimit(tile, kernel.words, last)
  const nextPhase = generations % 2 ? phase ^ BLOCK_SIZE : phase
  for (const tile of awake) {
    const { firstAwake, lastAwake } = tile
    // An edit leaves a phase that its predecessor does not explain, so it counts as a change twice.
    tile.changedRows = tile.editedRows
    tile.changedColumns = tile.editedColumns
    for (let plane = 0; plane < planes; plane++) {
      const at = tile.window + plane * planeSize
      const to = tile.slot + plane * TILE_PLANE_SIZE + nextPhase + firstAwake
      const count = lastAwake - firstAwake + 1
      const changed = kernel.copyOut(
        last + at,
        previous + at,
        oldest + at,
        to,
        to ^ BLOCK_SIZE,
        count,
      )
      tile.changedRows |= changed >>> (31 - lastAwake)
      tile.changedColumns |= kernel.words[oldest + at]
    }
    tile.editedRows = tile.editedColumns = 0
    tile.firstAwake = BLOCK_SIZE
    tile.lastAwake = -1
  }
}

/** Puts each window on the shorter of the two stacks, and returns the height of the taller. */
function arrange(tiles: readonly Tile[], margin: number): number {
  let left = 0
  let right = 0
  for (const tile of tiles) {
    const height = tile.lastAwake - tile.firstAwake + 1 + 2 * margin
    tile.window = (Math.min(left, right) + margin) * WINDOW_STRIDE + (left <= right ? 0 : 2)
    if (left <= right) left += height
    else right += height
  }
  return Math.max(left, right)
}

/** Fills a tile's window from as many as three bands of tiles: above it, beside it and below. */
function copyIn(kernel: Kernel, tile: Tile, from: number, sheet: number, margin: number): void {
  const { around, firstAwake } = tile
  const end = tile.lastAwake + 1 + margin
  for (let row = firstAwake - margin; row < end;) {
    const middle = 4 + 3 * (row >> 5)
    const at = from + (row & 31)
    const count = Math.min(end - row, BLOCK_SIZE - (row & 31))
    kernel.copyIn(
      around[middle - 1].slot + at,
      around[middle].slot + at,
      around[middle + 1].slot + at,
      sheet + tile.window + (row - firstAwake) * WINDOW_STRIDE,
      count,
    )
    row += count
  }
}

/** Only a birth can cross the limit, and every birth is in the lowest bit plane. */
function checkWithinLimit(tile: Tile, words: Int32Array, sheet: number): void {
  const outermost = tile.x < 0 ? lowestBit : highestBit
  for (let row = tile.firstAwake, at = sheet + tile.window; row <= tile.lastAwake; row++) {
    const cells = middleOf(words, at)
    if (cells) checkPosition(tile.x + outermost(cells), tile.y + row)
    at += WINDOW_STRIDE
  }
}
