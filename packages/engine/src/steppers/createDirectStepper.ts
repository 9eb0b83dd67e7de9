import { GridStepper } from './grid/gridStepper'
import { activeKernel, type KernelKind } from './kernel/support'
import { PlaneStepper } from './plane/planeStepper'
import type { Mark, Stepper, StepperSetup } from './stepper'

/** A stepper that computes every generation, and so can always mark one. */
export interface DirectStepper extends Stepper {
  mark(): Mark
}

/** A StepperFactory for any rule on any board. It pays no heed to `setup.algorithm`. */
export function createDirectStepper(
  setup: StepperSetup,
  kernel: KernelKind = activeKernel(),
): DirectStepper {
  return setup.grid ? new GridStepper(setup.grid, setup, kernel) : new PlaneStepper(setup, kernel)
}
