import { finite, type Grid } from '../topology/grid'
import { GridStepper } from './grid/gridStepper'
import { isOutOfMemory } from './isOutOfMemory'
import { activeKernel, type KernelKind } from './kernel/support'
import { PlaneStepper } from './plane/planeStepper'
import { SimpleStepper } from './simple/simpleStepper'
import type { Stepper, StepperSetup } from './stepper'

/** Laid out for the kernel, such a board is mostly padding. */
const isRibbon = ({ columns, rows }: Grid): boolean => rows < 24 && columns > 2 ** 20

/** A StepperFactory for any rule on any board. It pays no heed to `setup.algorithm`. */
export function createDirectStepper(
  setup: StepperSetup,
  kernel: KernelKind = activeKernel(),
): Stepper {
  if (!setup.grid) return new PlaneStepper(setup, kernel)
  const grid = finite(setup.grid)
  // No kernel steps a tube.
  if (!grid) return new SimpleStepper(setup)
  try {
    return new GridStepper(grid, setup, kernel)
  } catch (error) {
    if (isOutOfMemory(error) && isRibbon(grid)) return new SimpleStepper(setup)
    throw error
  }
}
