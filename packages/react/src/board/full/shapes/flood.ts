import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import type { Work } from '@engine/pattern'
import type { Lattice } from '@engine/pictures'
import type { Point } from '@engine/topology'
import { CELLS_BETWEEN_YIELDS } from '../../../runner/edit'

/** Cells side by side in one row, from `left` to `right`. */
export type Run = [left: number, right: number, y: number]

/** A cell's state, or undefined out in the open, where nothing could enclose it. */
export type CellReader = (x: number, y: number) => number | undefined

/**
 * The cells of one state that are joined to a first one. Squares join by their sides, so a
 * diagonal line is a wall. Dead cells that lead out into the open are refused.
 */
export function* flood(
  start: Point,
  stateAt: CellReader,
  lattice: Lattice,
  maxCells: number,
): Work<Run[]> {
  const inside = stateAt(start.x, start.y) ?? 0
  const rows = new Map<number, Run[]>()
  /** Stretches that touch what has been found, and have yet to be looked at. */
  const waiting: Run[] = [[start.x, start.x, start.y]]
  // A hexagon also touches the cell up and to the left, and the one down and to the right.
  const slant = 2 * lattice.slant[0]
  let found = 0

  function isInside(x: number, y: number): boolean {
    const state = stateAt(x, y)
    if (state === undefined && inside === 0)
      throw new LifeError('bad-argument', 'That area is not enclosed, so nothing was filled.')
    return state === inside
  }

  /** The last cell inside, going one way along a row. Each cell on the way counts as found. */
  function* endOf(x: number, y: number, step: number): Work<number> {
    for (; isInside(x + step, y); x += step) {
      if (++found > maxCells)
        throw new LifeError('limit', `At most ${spell(maxCells)} cells can be filled.`)
      if (found % CELLS_BETWEEN_YIELDS === 0) yield found / maxCells
    }
    return x
  }

  for (let next; (next = waiting.pop());) {
    const [first, last, y] = next
    const runs = rows.get(y) ?? []
    rows.set(y, runs)
    for (let x = first; x <= last; x++) {
      if (!isInside(x, y)) continue
      let run = runs.findLast(([left, right]) => left <= x && x <= right)
      if (!run) {
        const [left, right] = [yield* endOf(x, y, -1), yield* endOf(x - 1, y, 1)]
        runs.push((run = [left, right, y]))
        const beside: Run[] = lattice.beside?.(left, right, y) ?? [
          [left - slant, right, y - 1],
          [left, right + slant, y + 1],
        ]
        for (const each of beside) waiting.push(each)
      }
      x = run[1]
    }
  }
  return [...rows.values()].flat()
}
