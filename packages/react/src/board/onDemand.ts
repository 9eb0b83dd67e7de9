import { LifeError } from '@engine/errors'
import type { Lazy } from './playback/parts'

/** Once it has arrived, a module is at hand with no further wait, which fake timers need. */
function later<Module>(download: () => Promise<Module>): () => Promise<Module> {
  const explain = (): never => {
    const advice = 'Check the connection, and reload the page.'
    throw new LifeError('runner-failed', `Part of the board could not be downloaded. ${advice}`)
  }
  return lazy(
    () => download().catch(explain),
    (module) => module,
  ).load
}

/** All that loads later, each part when it is first needed. */
export const onDemand = {
  /** To run or step forward. It holds the direct steppers. */
  stepping: later(() => import('./stepping')),
  /** For any other command that returns a promise. */
  editor: later(() => import('./editor')),
  /** To write a small pattern as text. */
  formats: later(() => import('../runner/format')),
  /** For heavy work, a rare format or an analysis. It holds the whole engine. */
  worker: later(() => import('../runner/pool')),
  /** The same, where workers are missing or forbidden. */
  withoutWorker: later(() => import('./withoutWorker')),
}

/** A value that is made once, from what has been downloaded, however many are waiting for it. */
export function lazy<Code, Value>(
  download: () => Promise<Code>,
  make: (code: Code) => Value,
): Lazy<Value> {
  let loaded: Value | undefined
  return {
    get loaded() {
      return loaded
    },
    load: async () => loaded ?? download().then((code) => (loaded ??= make(code))),
  }
}
