import { gridRect, type Rect } from '@engine/topology'
import type { BoardOptions } from '../options/options'
import type { BoardState } from '../store/state'
import { UNMEASURED, visibleRect } from './camera'

/** The cells to show before the element has been measured. */
export function stillView(
  { camera, grid, fills, bounds, lattice, error }: BoardState,
  { defaultView }: BoardOptions,
  inline: boolean,
): Rect {
  if (defaultView && !error) return defaultView
  if (grid && !fills) return gridRect(grid)
  if (!inline || !bounds) return visibleRect(camera, { ...UNMEASURED, lattice })
  // In a sentence there is room for the pattern, and little else.
  return { x: bounds.x - 1, y: bounds.y - 1, width: bounds.width + 2, height: bounds.height + 2 }
}
