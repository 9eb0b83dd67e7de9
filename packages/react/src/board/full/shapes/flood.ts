import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import type { Work } from '@engine/pattern'
import type { Lattice } from '@engine/pictures'
import type { Point } from '@engine/topology'
import { CELLS_BETWEEN_YIELDS } from '../../../runner/edit'

/** Cells side by side in one row, from `left` to `right`. */
export type Run = [left: number, right: number, y: number]

/** The cells that a fill spreads over. */
export interface Ground {
  /** A cell's state, or undefined out in the open, where nothing could enclose it. */
  stateAt(x: number, y: number): number | undefined
  /** How many cells, from this one going east (1) or west (-1), are known to share its state. */
  stretchAt(x: number, y: number, step: number): number
}

/**
 * The cells of one state that are joined to a first one. Squares join by their sides, so a
 * diagonal line is a wall. Dead cells that lead out into the open are refused.
 */
export function* flood(
  start: Point,
  { stateAt, stretchAt }: Ground,
  lattice: Lattice,
  maxCells: number,
): Work<Run[]> {
  const inside = stateAt(start.x, start.y) ?? 0
  /** Each row's runs, from left to right. */
  const rows = new Map<number, Run[]>()
  /** Stretches that touch what has been found, and have yet to be looked at, each with the row that it was reached from. */
  const waiting: [...Run, from?: number][] = [[start.x, start.x, start.y]]
  // A hexagon also touches the cell up and to the left, and the one down and to the right.
  const slant = 2 * lattice.slant[0]
  let [found, looks] = [0, 0]

  function isInside(x: number, y: number): boolean {
    const state = stateAt(x, y)
    if (state === undefined && inside === 0)
      throw new LifeError('bad-argument', 'That area is not enclosed, so nothing was filled.')
    if (found > maxCells)
      throw new LifeError('limit', `At most ${spell(maxCells)} cells can be filled.`)
    return state === inside
  }

  /** The last cell inside, going one way along a row. Each cell on the way counts as found. */
  function* endOf(x: number, y: number, step: number): Work<number> {
    while (isInside(x + step, y)) {
      const stretch = stretchAt(x + step, y, step)
      x += step * stretch
      found += stretch
      if (++looks % CELLS_BETWEEN_YIELDS === 0) yield Math.min(1, found / maxCells)
    }
    return x
  }

  for (let next; (next = waiting.pop());) {
    const [first, last, y, from] = next
    const runs = rows.get(y) ?? []
    rows.set(y, runs)
    for (let x = first; x <= last; x++) {
      const at = firstToReach(runs, x)
      if (!(runs[at]?.[0] <= x)) {
        const touches = from === undefined || from === (lattice.rowBeside?.(x, y) ?? from)
        if (!touches || !isInside(x, y)) continue
        const [left, right] = [yield* endOf(x, y, -1), yield* endOf(x - 1, y, 1)]
        runs.splice(at, 0, [left, right, y])
        waiting.push([left - slant, right, y - 1, y], [left, right + slant, y + 1, y])
      }
      x = runs[at][1]
    }
  }
  return [...rows.values()].flat()
}

/** The index of the first run that ends at or after a column. */
function firstToReach(runs: Run[], x: number): number {
  let [low, high] = [0, runs.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (runs[middle][1] < x) low = middle + 1
    else high = middle
  }
  return low
}
