import { overlaps, type Rect } from '../../topology/rect'
import type { CellTree } from '../../pattern/tree'
import { BlockTree } from '../kernel/blockTree'
import type { Bookmark, Viewport } from '../stepper'
import { Box } from './box'
import { BLANK, findChanges } from './rectangles'
import type { Square, Tiles } from './tiles'

const BLOCK_SIZE = 32

/** The tiles that have cells in a phase. */
const occupied = (tiles: Tiles, parity: number): Square[] =>
  [...tiles.all].filter(({ phases }) => phases[parity].population > 0)

export function boundsOf(tiles: Tiles, parity: number): Rect | null {
  const { size } = tiles
  const box = new Box()
  const candidates = occupied(tiles, parity)
  if (candidates.length === 0) return null
  // Only the outermost tiles can hold the outermost cells.
  const [xs, ys] = (['x', 'y'] as const).map((axis) =>
    [Math.min, Math.max].map((pick) =>
      candidates.reduce((best, tile) => pick(best, tile[axis]), candidates[0][axis]),
    ),
  )
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y, phases } of candidates) {
    if (!xs.includes(x) && !ys.includes(y)) continue
    findChanges({ cells: phases[parity].cells, start: 0, stride: size }, BLANK, size, size, box)
    left = Math.min(left, x + box.left)
    top = Math.min(top, y + box.top)
    right = Math.max(right, x + box.right)
    bottom = Math.max(bottom, y + box.bottom)
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

export function sample(tiles: Tiles, parity: number, viewport: Viewport, out: Uint8Array): void {
  const { size } = tiles
  const { x, y, columns, rows, level, states } = viewport
  const block = 2 ** level
  const area = { x, y, width: columns * block, height: rows * block }
  const counts = new Float64Array(level > 0 && !states ? columns * rows : 0)
  out.fill(0, 0, columns * rows)

  for (const tile of tiles.all) {
    if (!overlaps(area, { x: tile.x, y: tile.y, width: size, height: size })) continue
    const phase = tile.phases[parity]
    const corner = Math.floor((tile.y - y) / block) * columns + Math.floor((tile.x - x) / block)
    if (block >= size) {
      if (!states) counts[corner] += phase.population
      else if (phase.population) out[corner] ||= phase.cells.bytes.find(Boolean) ?? 0
      continue
    }
    const cells = phase.cells.bytes
    const [left, right] = [Math.max(0, x - tile.x), Math.min(size, x + area.width - tile.x)]
    const [top, bottom] = [Math.max(0, y - tile.y), Math.min(size, y + area.height - tile.y)]
    for (let row = top; row < bottom; row++) {
      const line = corner + (row >> level) * columns
      const start = row * size
      if (level === 0) out.set(cells.subarray(start + left, start + right), line + left)
      else if (states) {
        for (let column = left; column < right; column++)
          out[line + (column >> level)] ||= cells[start + column]
      } else {
        for (let column = left; column < right; column++) {
          counts[line + (column >> level)] += (cells[start + column] + 255) >> 8
        }
      }
    }
  }
  const shade = 255 / block ** 2
  for (let index = 0; index < counts.length; index++) out[index] = Math.ceil(counts[index] * shade)
}

export function snapshot(tiles: Tiles, parity: number, planes: number): CellTree {
  const { size } = tiles
  const tree = new BlockTree()
  const rows = new Int32Array(BLOCK_SIZE)

  /** One bit of each cell of a block. The product gathers it from four bytes. */
  function slice(words: Int32Array, start: number, plane: number): Int32Array {
    for (let row = 0; row < BLOCK_SIZE; row++, start += size >> 2) {
      let bits = 0
      for (let word = 0; word < BLOCK_SIZE / 4; word++) {
        const spread = (words[start + word] >> plane) & 0x01010101
        bits |= (Math.imul(spread, 0x10204080) >>> 28) << (4 * word)
      }
      rows[row] = bits
    }
    return rows
  }

  for (const { x, y, phases } of occupied(tiles, parity)) {
    const words = new Int32Array(phases[parity].cells.buffer)
    for (let top = 0; top < size; top += BLOCK_SIZE) {
      for (let left = 0; left < size; left += BLOCK_SIZE) {
        for (let plane = 0; plane < planes; plane++) {
          tree.add(
            { x: x + left, y: y + top },
            slice(words, (top * size + left) >> 2, plane),
            plane,
          )
        }
      }
    }
  }
  return tree.finish()
}

/** Only the tiles that have changed since the last bookmark are copied. */
export function bookmarkTiles(tiles: Tiles, parity: () => number): Bookmark {
  const bookmarked = occupied(tiles, parity()).map(({ x, y, phases }) => ({
    x,
    y,
    words: phases[parity()].frozen,
  }))
  function isSame({ x, y, words }: (typeof bookmarked)[number]): boolean {
    const phase = tiles.at(x, y)?.phases[parity()]
    if (!phase || phase.isStill(words)) return !!phase
    const now = new Int32Array(phase.cells.buffer)
    return words.every((word, index) => word === now[index])
  }
  let suspect = 0
  return {
    // It goes once round the tiles, from the one that differed last time.
    matches() {
      for (
        let left = bookmarked.length;
        left > 0;
        left--, suspect = (suspect + 1) % bookmarked.length
      ) {
        if (!isSame(bookmarked[suspect])) return false
      }
      return occupied(tiles, parity()).length === bookmarked.length
    },
  }
}
