import type { PatternData } from '../pattern/pattern'
import { cellAt, cellsOf, type CellTree } from '../pattern/tree'
import type { Work } from '../pattern/work'
import type { StepperFactory } from '../steppers/stepper'
import type { AnyGrid } from '../topology/grid'
import { wrapCell } from '../topology/wrap'
import { phasesOf } from './phases'

/** Whether a pattern has, for so many generations, the cells of a model that runs on the plane. */
export function* runAlike(
  pattern: PatternData,
  model: PatternData,
  generations: number,
  createStepper: StepperFactory,
): Work<boolean> {
  if (!pattern.grid && pattern.rule === model.rule) return true
  const expected = phasesOf(model, generations + 1, createStepper)
  try {
    for (const cells of phasesOf(pattern, generations + 1, createStepper)) {
      if (!isWrapped(expected.next().value as CellTree, cells, pattern.grid)) return false
      yield 0
    }
    return true
  } finally {
    expected.return()
  }
}

/** Whether laying cells from the plane on a board gives just these. */
function isWrapped(onPlane: CellTree, cells: CellTree, grid?: AnyGrid): boolean {
  if (onPlane.population !== cells.population) return false
  for (const [x, y, state] of cellsOf(onPlane)) {
    const place = wrapCell(grid, x, y)
    if (!place || cellAt(cells, place.x, place.y) !== state) return false
  }
  return true
}
