import { countBits, highestBit, lowestBit } from '../../pattern/bits'
import type { CellTree } from '../../pattern/tree'
import type { Rect } from '../../topology/rect'
import { BLOCK_SIZE } from '../kernel/block'
import { BlockTree } from '../kernel/blockTree'
import { Picture } from '../kernel/picture'
import type { Viewport } from '../stepper'
import { wordOf } from './layout'
import { isAwake } from './roster'
import type { Tile, Tiles } from './tiles'

const scratch = new Int32Array(BLOCK_SIZE)

/** The union of a range of a tile's bit planes, from the top row down. The next call overwrites it. */
function rowsOf(tiles: Tiles, tile: Tile, firstPlane = 0, endPlane = tiles.planes): Int32Array {
  const { words } = tiles.workspace
  for (let plane = firstPlane; plane < endPlane; plane++) {
    const kept = plane === firstPlane ? 0 : -1
    const start = tiles.startOf(tile, plane)
    for (let y = 0; y < BLOCK_SIZE; y++) scratch[y] = (scratch[y] & kept) | words[start + wordOf(y)]
  }
  return scratch
}

function count(tiles: Tiles, tile: Tile): number {
  return tiles.planes > 1
    ? countRows(rowsOf(tiles, tile), 0)
    : countRows(tiles.workspace.words, tiles.startOf(tile))
}

/** It adds up each column as it goes, two rows at a time, so that only the carries need counting. */
function countRows(rows: Int32Array, start: number): number {
  let ones = 0
  let carries = 0
  for (let row = start; row < start + BLOCK_SIZE; row += 2) {
    const either = rows[row] ^ rows[row + 1]
    carries += countBits((either & ones) | (~either & rows[row]))
    ones ^= either
  }
  return 2 * carries + countBits(ones)
}

/** A tile that sleeps is counted once in each phase. */
function populationIn(tiles: Tiles, tile: Tile): number {
  if (isAwake(tiles.workspace.words, tile.slot)) return count(tiles, tile)
  return tiles.phase
    ? (tile.oddCount ??= count(tiles, tile))
    : (tile.evenCount ??= count(tiles, tile))
}

export function populationOf(tiles: Tiles): number {
  let population = 0
  for (const tile of tiles.all) population += populationIn(tiles, tile)
  return population
}

export function boundsOf(tiles: Tiles): Rect | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const tile of tiles.all) {
    const { x, y } = tile
    if (x >= left && y >= top && x + 31 <= right && y + 31 <= bottom) continue
    const occupied = rowsOf(tiles, tile)
    let [columns, rows] = [0, 0]
    for (let row = 0; row < BLOCK_SIZE; row++) {
      columns |= occupied[row]
      if (occupied[row]) rows |= 1 << row
    }
    if (!columns) continue
    left = Math.min(left, x + lowestBit(columns))
    top = Math.min(top, y + lowestBit(rows))
    right = Math.max(right, x + highestBit(columns))
    bottom = Math.max(bottom, y + highestBit(rows))
  }
  return left > right
    ? null
    : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

export function sampleTiles(tiles: Tiles, viewport: Viewport, out: Uint8Array): void {
  const { x, y, columns, rows, level } = viewport
  const size = 2 ** level
  const picture = new Picture(viewport)
  tiles.atlas.forEachIn({ x, y, width: columns * size, height: rows * size }, (tile) => {
    if (size >= BLOCK_SIZE) picture.addCount(tile, populationIn(tiles, tile))
    else if (level > 0) picture.addShades(tile, rowsOf(tiles, tile))
    else {
      for (let plane = 0; plane < tiles.planes; plane++) {
        picture.addStates(tile, rowsOf(tiles, tile, plane, plane + 1), plane)
      }
    }
  })
  picture.copyTo(out)
}

export function snapshotOf(tiles: Tiles): CellTree {
  const tree = new BlockTree()
  for (const tile of tiles.all) {
    for (let plane = 0; plane < tiles.planes; plane++) {
      tree.add(tile, rowsOf(tiles, tile, plane, plane + 1), plane)
    }
  }
  return tree.finish()
}
