import { createDirectStepper, type StepperFactory } from '@engine/steppers'
import { inThread, type Connection } from '../runner/connection'
import { watchStrain } from '../runner/strain'
import { extendTrace } from '../runner/trace'
import { TracingRunner } from '../runner/tracingRunner'
import { LIGHT } from '../runner/weight'

// With this, bundlers keep the stepping code in one file, and do not split off the part that is shared.
export { createStepping } from './stepping'

/** A runner on this thread, for all but the smallest and the heaviest work. */
export const connectLight = (createStepper: StepperFactory = createDirectStepper): Connection => ({
  ...inThread(LIGHT, new TracingRunner(createStepper)),
  extendTrace,
  isStrained: watchStrain(!createStepper.families),
})
