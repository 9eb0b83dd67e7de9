import type { Grid, Rect } from '@engine/topology'
import { clamp } from '../camera/camera'

/** The part of a region that is on the board. */
export function clip(region: Rect, grid: Grid | null): Rect | null {
  if (!grid) return region
  const [x, y] = [Math.max(0, region.x), Math.max(0, region.y)]
  const width = Math.min(grid.columns, region.x + region.width) - x
  const height = Math.min(grid.rows, region.y + region.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : null
}

/** Slides a region back inside a finite board. */
export function ontoBoard(region: Rect, grid: Grid | null): Rect {
  if (!grid) return region
  const { width, height } = region
  const [x, y] = [clamp(region.x, 0, grid.columns - width), clamp(region.y, 0, grid.rows - height)]
  return { x, y, width, height }
}
