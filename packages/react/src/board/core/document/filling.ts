import { checkGrid, finite, gridRect, type AnyGrid, type Grid, type Rect } from '@engine/topology'
import { zoomToFit, type Size } from '../camera/camera'
import type { Document } from './document'
import type { Site } from './site'

/** The grid with as many whole cells as the element has room for, and no fewer than `least`. */
export function filling(
  grid: Grid,
  { size, cellSize }: Site,
  least: Size = { width: 1, height: 1 },
): Grid {
  const room = size ?? { width: grid.columns * cellSize, height: grid.rows * cellSize }
  let [columns, rows] = [Math.floor(room.width / cellSize), Math.floor(room.height / cellSize)]
  const square = grid.topology === 'sphere'
  if (square) columns = rows = Math.max(Math.min(columns, rows), least.width, least.height)
  const filled = {
    ...grid,
    columns: Math.max(columns, least.width),
    rows: Math.max(rows, least.height),
  }
  checkGrid(filled)
  return filled
}

/** A pattern that is too large for the element is shown with smaller cells, and so more of those fit. */
export function fillingAround(grid: Grid, site: Site, bounds: Rect | null): Grid {
  const snug = bounds && site.size ? Math.max(1, zoomToFit(bounds, site.size)) : Infinity
  return filling(grid, { ...site, cellSize: Math.min(site.cellSize, snug) }, bounds ?? undefined)
}

/** The grid that a document should have, now that its element has this size. */
export function resizedGrid(
  { start, gridFrom, isSoup, scriptGuesses }: Document,
  site: Site,
): AnyGrid | undefined {
  const grid = finite(start.grid)
  // A pattern has another future on another grid. For a soup, one future is as good as another.
  const isHeld = (start.tree.bounds ?? scriptGuesses) && (site.keepGrid ?? !isSoup)
  if (!grid || gridFrom !== 'element' || isHeld) return start.grid
  return filling(grid, site, site.keepGrid ? undefined : gridRect(grid))
}
