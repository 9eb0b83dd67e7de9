import type { Cell } from '../pattern/tree'
import { Groups } from './groups'

export const inReadingOrder = (a: Cell, b: Cell): number => a[1] - b[1] || a[0] - b[0]

/**
 * Splits cells into islands: chains in which each cell is within `reach` of the next, on both axes.
 * They come in reading order, and stay in it.
 */
export function islandsOf(cells: readonly Cell[], reach: number): Cell[][] {
  const xs = cells.map((cell) => cell[0])
  const ys = cells.map((cell) => cell[1])
  return groupIslands(xs, ys, reach).sort(cells)
}

/** The same for cells that are given by their columns and rows. A cell's number is its place in those. */
export function groupIslands(xs: readonly number[], ys: readonly number[], reach: number): Groups {
  const groups = new Groups(xs.length)
  /** Where each row starts, from the first that is in reach. */
  const starts = [0]
  for (let start = 0, end; start < xs.length; start = end) {
    end = endOfRow(ys, start)
    while (ys[start] - ys[starts[0]] > reach) starts.shift()
    starts.push(end)
    for (let row = 1; row < starts.length; row++) {
      joinRows(xs, starts[row - 1], starts[row], start, end, reach, groups)
    }
  }
  return groups
}

function endOfRow(ys: readonly number[], start: number): number {
  let end = start + 1
  while (end < ys.length && ys[end] === ys[start]) end++
  return end
}

/** Joins each cell of the row `start..end` to the earlier ones in reach in the row `above..aboveEnd`. */
function joinRows(
  xs: readonly number[],
  above: number,
  aboveEnd: number,
  start: number,
  end: number,
  reach: number,
  groups: Groups,
): void {
  for (let cell = start, first = above, last = above; cell < end; cell++) {
    const x = xs[cell]
    while (last < aboveEnd && last < cell && xs[last] - x <= reach) last++
    while (first < last && x - xs[first] > reach) first++
    // Any cell between the first and the last is chained to one of them already.
    for (let other = first; other < last; other = Math.max(other + 1, last - 1)) {
      groups.merge(cell, other)
    }
  }
}
