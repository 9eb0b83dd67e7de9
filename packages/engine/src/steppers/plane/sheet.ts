import { highestBit, lowestBit } from '../../pattern/bits'
import { BLOCK_SIZE } from '../kernel/blockStepper'
import type { Kernel } from '../kernel/kernel'
import { middleOf, WINDOW_STRIDE } from '../kernel/windows'
import { checkPosition } from '../../limits'
import { NEVER, TILE_PLANE_SIZE, type Tile } from './tile'
import type { Tiles } from './tiles'

/** Generations in a pass. A longer one copies less often, but wakes more and needs wider margins. */
export const SHORT_PASS = 4
export const LONG_PASS = 12

/** What a tile's bit plane takes if it is wide awake: half of each row, in three buffers. */
export const SHEET_WORDS_PER_TILE = 3 * (WINDOW_STRIDE / 2) * (BLOCK_SIZE + 2 * LONG_PASS)

/** The kernel reads a row above and below the sheet. */
const BLANK_ROWS = 2
const NORTH = 1
const SOUTH = 7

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
      copyIn(kernel, tile, from, last + plane * planeSize)
      // One generation from now, the other phase will be the oldest.
      if (generations === 1) copyIn(kernel, tile, from ^ BLOCK_SIZE, previous + plane * planeSize)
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
      const at = tile.window + firstAwake * WINDOW_STRIDE + plane * planeSize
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
    tile.firstAwake = NEVER
    tile.lastAwake = -NEVER
  }
}

/**
 * Puts the windows on the two stacks, and returns the height of the taller. Where the margins of a
 * tile and the one below it would meet, the two go on as one, with no margin between them.
 */
function arrange(tiles: readonly Tile[], margin: number): number {
  const meet = (upper: Tile, lower: Tile): boolean =>
    upper.lastAwake + margin >= lower.firstAwake + BLOCK_SIZE - margin
  const heights = [0, 0]
  for (const head of tiles) {
    if (meet(head.around[NORTH], head)) continue
    const stack = heights[1] < heights[0] ? 1 : 0
    for (let tile = head, top = head.firstAwake - margin; ; tile = tile.around[SOUTH], top = 0) {
      const goesOn = meet(tile, tile.around[SOUTH])
      tile.windowTop = top
      tile.windowEnd = goesOn ? BLOCK_SIZE : tile.lastAwake + 1 + margin
      tile.window = (heights[stack] - top) * WINDOW_STRIDE + 2 * stack
      heights[stack] += tile.windowEnd - top
      if (!goesOn) break
    }
  }
  return Math.max(heights[0], heights[1])
}

/** Fills a tile's window from as many as three bands of tiles: above it, beside it and below. */
function copyIn(kernel: Kernel, tile: Tile, from: number, sheet: number): void {
  const { around, windowEnd: end } = tile
  for (let row = tile.windowTop; row < end;) {
    const middle = 4 + 3 * (row >> 5)
    const at = from + (row & 31)
    const count = Math.min(end - row, BLOCK_SIZE - (row & 31))
    kernel.copyIn(
      around[middle - 1].slot + at,
      around[middle].slot + at,
      around[middle + 1].slot + at,
      sheet + tile.window + row * WINDOW_STRIDE,
      count,
    )
    row += count
  }
}

/** Only a birth can cross the limit, and every birth is in the lowest bit plane. */
function checkWithinLimit(tile: Tile, words: Int32Array, sheet: number): void {
  const outermost = tile.x < 0 ? lowestBit : highestBit
  for (let row = tile.firstAwake; row <= tile.lastAwake; row++) {
    const cells = middleOf(words, sheet + tile.window + row * WINDOW_STRIDE)
    if (cells) checkPosition(tile.x + outermost(cells), tile.y + row)
  }
}
