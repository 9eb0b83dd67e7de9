import { checkInteger, checkPosition } from '../limits'
import type { Rect } from './rect'

/** Returns a copy of the region, or throws if it is not a whole rectangle of cells. */
export function checkRegion({ x, y, width, height }: Rect): Rect {
  checkPosition(x, y)
  checkInteger("A region's width", width, 1)
  checkInteger("A region's height", height, 1)
  return { x, y, width, height }
}
