import type { Cell } from '../pattern/tree'
import type { Rect } from '../topology/rect'

/** The smallest rectangle that holds some cells, of which there is at least one. */
export function cellBounds(cells: readonly Cell[]): Rect {
  let [left, top] = cells[0]
  let [right, bottom] = cells[0]
  for (const [x, y] of cells) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}
