import type { Rule } from '../../rules/rule'
import { SMALLEST_TILE, type ByteKernel } from '../bytes/kernel'
import { blankCells } from '../bytes/rectangles'

/** Asks a rule about every cell, and tells it the cell's place. It is slow, but takes any rule. */
export function placeKernel(rule: Rule): ByteKernel {
  const reach = rule.range
  const cells = blankCells((SMALLEST_TILE + 2 * reach) ** 2)
  const next = blankCells(SMALLEST_TILE ** 2)
  return {
    reach,
    tileSizes: { onPlane: SMALLEST_TILE, most: SMALLEST_TILE },
    window: (stride) => ({ cells, start: 0, stride }),
    step({ x, y, width, height }, parity, { stride }) {
      for (let row = 0, out = 0; row < height; row++) {
        for (let column = 0; column < width; column++) {
          const at = (row + reach) * stride + column + reach
          next.bytes[out++] = rule.next(cells.bytes, at, stride, parity, {
            x: x + column,
            y: y + row,
          })
        }
      }
      return { cells: next, start: 0, stride: width }
    },
  }
}
