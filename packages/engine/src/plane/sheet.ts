import { highestBit, lowestBit } from '../bits'
import { BLOCK_SIZE } from '../kernel/blockStepper'
import type { Kernel } from '../kernel/kernel'
import { checkPosition } from '../limits'
import { TILE_PLANE_SIZE, type Tile } from './tile'

/** The most generations in a pass, and so the furthest that a change can spread in one. */
export const REACH = 4

const STRIDE = 4
const WINDOW_ROWS = BLOCK_SIZE + 2 * REACH

/** The most words that a sheet takes for so many tiles. */
export const sheetSize = (tiles: number, planes: number): number =>
  3 * planes * STRIDE * ((Math.ceil(tiles / 2) + 1) * WINDOW_ROWS)

/**
 * Steps the awake rows of some tiles by up to REACH generations, from the phase that begins at
 * `start`. It copies them onto one tall sheet, each in a window with a margin of its neighbours:
 *
 *      16     32     16
 *     ░░░░ ░░░░░░░░ ░░░░ │ ░░░░ ░░░░░░░░ ░░░░     Two stacks of windows fill a vector. The kernel
 *     ░░░░ ████████ ░░░░ │ ░░░░ ████████ ░░░░     steps the sheet as if it were one board. Wrong
 *     ░░░░ ████████ ░░░░ │ ░░░░ ░░░░░░░░ ░░░░     cells spread in from each window's rim, by one a
 *     ░░░░ ░░░░░░░░ ░░░░ │ ░░░░ ░░░░░░░░ ░░░░     generation, and never cross the margin.
 */
export function stepTiles(
  kernel: Kernel,
  tiles: readonly Tile[],
  planes: number,
  start: number,
  generations: number,
  nearLimit: boolean,
): void {
  const { words } = kernel
  const rows = arrange(tiles, generations)
  const planeSize = (rows + 3) * STRIDE
  for (let plane = 0; plane < planes; plane++) {
    for (const tile of tiles) {
      copyIn(tile, start + plane * TILE_PLANE_SIZE, words, plane * planeSize, generations)
    }
  }
  // Three buffers take turns, so that the last three generations are all at hand.
  let [newest, newer, older] = [0, planes * planeSize, 2 * planes * planeSize]
  for (let done = 0; done < generations; done++) {
    const target = older
    kernel.stepLanes(newest + 2 * STRIDE, target + 2 * STRIDE, STRIDE, rows, STRIDE, planeSize)
    older = newer
    newer = newest
    newest = target
  }
  if (nearLimit) for (const tile of tiles) checkWithinLimit(tile, words, newest)
  const next = generations % 2 ? BLOCK_SIZE - start : start
  for (const tile of tiles) {
    // An edit leaves a phase that its predecessor does not explain, so it counts as a change twice.
    tile.changedRows = tile.editedRows
    tile.changedColumns = tile.editedColumns
    for (let plane = 0; plane < planes; plane++) {
      const at = plane * planeSize
      if (generations === 1) copyOutOne(tile, next + plane * TILE_PLANE_SIZE, words, newest + at)
      else copyOut(tile, next + plane * TILE_PLANE_SIZE, words, newest + at, newer + at, older + at)
    }
    tile.editedRows = tile.editedColumns = tile.awakeRows = 0
    tile.populations[0] = tile.populations[1] = -1
  }
}

/** Puts each window on the shorter of the two stacks, and returns the height of the taller. */
function arrange(tiles: readonly Tile[], margin: number): number {
  let left = 0
  let right = 0
  for (const tile of tiles) {
    const top = lowestBit(tile.awakeRows) - margin
    const height = highestBit(tile.awakeRows) + 1 + margin - top
    tile.place = (2 + Math.min(left, right) - top) * STRIDE + (left <= right ? 0 : 2)
    if (left <= right) left += height
    else right += height
  }
  return Math.max(left, right)
}

function copyIn(tile: Tile, start: number, sheet: Int32Array, base: number, margin: number): void {
  const { around, awakeRows } = tile
  const end = highestBit(awakeRows) + 1 + margin
  let row = lowestBit(awakeRows) - margin
  let to = base + tile.place + row * STRIDE
  while (row < end) {
    const band = row >> 5
    const west = around[3 * band + 3].words
    const centre = around[3 * band + 4].words
    const east = around[3 * band + 5].words
    const stop = Math.min(end, (band + 1) * BLOCK_SIZE)
    for (let from = start + (row & 31); row < stop; row++, from++, to += STRIDE) {
      const cells = centre[from]
      sheet[to] = (west[from] >>> 16) | (cells << 16)
      sheet[to + 1] = (cells >>> 16) | (east[from] << 16)
    }
  }
}

const middleOf = (sheet: Int32Array, at: number): number =>
  (sheet[at] >>> 16) | (sheet[at + 1] << 16)

function copyOut(
  tile: Tile,
  start: number,
  sheet: Int32Array,
  newest: number,
  newer: number,
  older: number,
): void {
  const { words, awakeRows, place } = tile
  const other = start ^ BLOCK_SIZE
  let rows = 0
  let columns = 0
  for (let row = lowestBit(awakeRows), last = highestBit(awakeRows); row <= last; row++) {
    const at = place + row * STRIDE
    const cells = middleOf(sheet, newest + at)
    const changes = cells ^ middleOf(sheet, older + at)
    words[start + row] = cells
    words[other + row] = middleOf(sheet, newer + at)
    columns |= changes
    rows |= ((changes | -changes) >>> 31) << row
  }
  tile.changedRows |= rows
  tile.changedColumns |= columns
}

function copyOutOne(tile: Tile, start: number, sheet: Int32Array, newest: number): void {
  const { words, awakeRows, place } = tile
  for (let row = lowestBit(awakeRows), last = highestBit(awakeRows); row <= last; row++) {
    const cells = middleOf(sheet, newest + place + row * STRIDE)
    const changes = cells ^ words[start + row]
    words[start + row] = cells
    tile.changedColumns |= changes
    if (changes) tile.changedRows |= 1 << row
  }
}

/** Only a birth can cross the limit, and births are all in the lowest bit plane. */
function checkWithinLimit({ x, y, awakeRows, place }: Tile, sheet: Int32Array, base: number): void {
  for (let row = lowestBit(awakeRows); row <= highestBit(awakeRows); row++) {
    const cells = middleOf(sheet, base + place + row * STRIDE)
    if (cells) checkPosition(x + (x < 0 ? lowestBit(cells) : highestBit(cells)), y + row)
  }
}
