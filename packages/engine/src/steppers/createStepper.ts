import { AutoStepper } from './auto/autoStepper'
import { createDirectStepper } from './createDirectStepper'
import { bitLeaves } from './hashlife/bits/bitLeaves'
import { HashLifeStepper } from './hashlife/hashLifeStepper'
import type { StepperFactory } from './stepper'

/** The stepper that a setup asks for. HashLife runs only two-state rules on the infinite plane. */
export const createStepper: StepperFactory = (setup) => {
  const create = {
    direct: () => createDirectStepper(setup),
    hashlife: () =>
      new HashLifeStepper(bitLeaves(setup.rule), setup.memoryLimit, setup.algorithm === 'hashlife'),
  }
  if (setup.grid || setup.rule.states > 2) return create.direct()
  return setup.algorithm === 'auto' ? new AutoStepper(create) : create[setup.algorithm]()
}
