import type { PatternData } from '../pattern/pattern'
import type { CellTree } from '../pattern/tree'
import { Simulation } from '../steppers/simulation'
import type { StepperFactory } from '../steppers/stepper'

/** A pattern's cells in so many generations in a row, beginning with its own. */
export function* phasesOf(
  start: PatternData,
  count: number,
  createStepper: StepperFactory,
): Generator<CellTree, void> {
  yield start.tree
  if (count === 1) return
  const simulation = new Simulation(start, createStepper, { algorithm: 'direct' })
  try {
    for (let phase = 1; phase < count; phase++) {
      simulation.advance(1)
      yield simulation.stepper.snapshot()
    }
  } finally {
    simulation.dispose()
  }
}
