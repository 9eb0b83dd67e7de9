import type { Rect } from '../../topology/rect'
import type { Point } from '../../topology/wrap'
import { BLOCK_SIZE, blockCorner } from '../kernel/block'
import type { Workspace } from '../kernel/workspace'
import type { GridKernel } from './gridKernel'
import type { Layout } from './layout'

/**
 * Visits the blocks of 32×32 cells that overlap an area, as a word for each row: the union of the
 * bit planes whose line 0 is at `firsts`. It packs each into the last words of the workspace.
 */
export function forEachBlock(
  workspace: Workspace<GridKernel>,
  layout: Layout,
  firsts: readonly number[],
  area: Rect,
  visit: (corner: Point, rows: Int32Array) => void,
): void {
  const kernel = workspace.open()
  const { columns, rows, lines, stride } = layout
  const block = kernel.words.subarray(workspace.used - BLOCK_SIZE, workspace.used)
  const to = block.byteOffset
  const right = Math.min(columns, area.x + area.width)
  const bottom = Math.min(rows, area.y + area.height)

  const tops: number[] = []
  for (let y = blockCorner(Math.max(0, area.y)); y < bottom; y += BLOCK_SIZE) tops.push(y)
  // Blocks that share lines follow one another, and find them in the cache.
  tops.sort((a, b) => (a % lines) - (b % lines))

  for (const y of tops) {
    const end = Math.min(rows, y + BLOCK_SIZE)
    for (let x = blockCorner(Math.max(0, area.x)); x < right; x += BLOCK_SIZE) {
      const mask = columns - x < BLOCK_SIZE ? ~(-1 << (columns - x)) : -1
      block.fill(0)
      for (let row = y, count; row < end; row += count) {
        const [at, band] = [layout.offsetOf(row) + x, layout.bandOf(row)]
        count = Math.min(end, (band + 1) * lines) - row
        for (const first of firsts)
          kernel.pack(first + at, band, mask, to + 4 * (row - y), count, stride)
      }
      visit({ x, y }, block)
    }
  }
}
