import { cellsOf, type PatternData } from '@engine/pattern'
import type { Frame, FrameRequest } from './frame'

/** The frame that a runner would give, for a light board that has not needed one yet. */
export function stillFrame({ tree, generation }: PatternData, request: FrameRequest): Frame {
  const { viewport } = request
  const { columns, rows, level } = viewport
  const block = 2 ** level
  const sums = new Uint32Array(columns * rows)
  for (const [x, y, state] of cellsOf(tree)) {
    const column = Math.floor((x - viewport.x) / block)
    const row = Math.floor((y - viewport.y) / block)
    if (column >= 0 && column < columns && row >= 0 && row < rows)
      sums[row * columns + column] += level ? 1 : state
  }
  const cells = new Uint8Array(
    level ? sums.map((count) => Math.ceil((255 * count) / block ** 2)) : sums,
  )
  const { population, bounds } = tree
  return { ...request, cells, generation, population, bounds, settled: null, workMs: 0 }
}
