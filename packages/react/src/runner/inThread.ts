import { createDirectStepper } from '@engine/steppers/createDirectStepper'
import type { Connection } from './connection'
import { invoke } from './invoke'
import { Runner } from './runner'

export function inThread(kind: Connection['kind'], runner: Runner): Connection {
  return {
    kind,
    call: async (method, ...args) => invoke(runner, method, args) as never,
    close: () => runner.close(),
  }
}

/** Direct stepping on this thread, which is all that most boards ever need. */
export const connectLight = (): Connection => inThread('light', new Runner(createDirectStepper))
