import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import type { Work } from '@engine/pattern'
import { sidesOf, type Lattice } from '@engine/pictures'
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
        for (const beside of runsBeside(run, lattice)) waiting.push(beside)
      }
      x = run[1]
    }
  }
  return [...rows.values()].flat()
}

/** The cells above and below a run that share a side with it. */
function* runsBeside([left, right, y]: Run, lattice: Lattice): Generator<Run> {
  const steps = (x: number): Point[] => sidesOf(x, y, lattice).filter((step) => step.y)
  // Where a cell has no side above or none below, as a triangle has not, those that touch lie apart.
  const stride = steps(left).length < 2 ? 1 : right - left + 1
  for (let x = left; x <= right; x += stride)
    for (const step of steps(x)) yield [x + step.x, x + stride - 1 + step.x, y + step.y]
}
