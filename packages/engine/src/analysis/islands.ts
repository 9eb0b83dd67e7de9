import type { Cell } from '../pattern/tree'
import { Groups } from './groups'

export const inReadingOrder = (a: Cell, b: Cell): number => a[1] - b[1] || a[0] - b[0]

/**
 * Splits cells into islands: chains in which each cell is within `reach` of the next, on both axes.
 * They come in reading order, and stay in it.
 */
export function islandsOf(cells: readonly Cell[], reach: number): Cell[][] {
  const groups = new Groups(cells.length)
  /** Where each row starts, from the first that is in reach. */
  const starts = [0]
  for (let end = 1; end <= cells.length; end++) {
    if (end < cells.length && cells[end][1] === cells[end - 1][1]) {
      if (cells[end][0] - cells[end - 1][0] <= reach) groups.merge(end, end - 1)
      continue
    }
    while (cells[end - 1][1] - cells[starts[0]][1] > reach) starts.shift()
    const start = starts[starts.length - 1]
    for (let row = 1; row < starts.length; row++) {
      joinRows(cells, starts[row - 1], starts[row], start, end, reach, groups)
    }
    starts.push(end)
  }
  return groups.sort(cells)
}

/** Joins each cell of the row `start..end` to those in reach in the row `above..aboveEnd`. */
function joinRows(
  cells: readonly Cell[],
  above: number,
  aboveEnd: number,
  start: number,
  end: number,
  reach: number,
  groups: Groups,
): void {
  for (let cell = start, first = above, last = above; cell < end; cell++) {
    const x = cells[cell][0]
    while (first < aboveEnd && x - cells[first][0] > reach) first++
    while (last < aboveEnd && cells[last][0] - x <= reach) last++
    if (first === last) continue
    // Any cell between these two is chained to one of them already.
    groups.merge(cell, first)
    if (last - first > 1) groups.merge(cell, last - 1)
  }
}
