import { createDirectStepper } from '@engine/steppers'
import {
  inThread,
  type Call,
  type Connection,
  type Listeners,
  type Purpose,
} from '../runner/connection'
import type { Connect } from '../runner/driver'
import { Runner } from '../runner/runner'
import type { Monitor } from '../runner/slices'
import type { Jobs } from './playback/jobs'
import { onDemand } from './onDemand'
import type { Tasks } from './store/progress'

/** Everything, in a worker, or on this thread where workers are missing or forbidden. */
async function connectFull(purpose: Purpose, listeners: Listeners): Promise<Connection> {
  const inWorker =
    'Worker' in globalThis && (await (await onDemand.worker()).connect(purpose, listeners))
  if (inWorker) return inWorker
  const { FullRunner } = await onDemand.withoutWorker()
  return inThread('full', new FullRunner(listeners.onProgress))
}

/** Direct stepping on this thread is all that most boards ever need. */
export const connectBoard: Connect = async (heavy, onDeath) =>
  heavy ? connectFull('board', { onDeath }) : inThread('light', new Runner(createDirectStepper))

export const createJobs = (tasks: Tasks): Jobs => ({
  loadFormats: onDemand.formats,
  borrow:
    (task) =>
    (method, ...args) => {
      const work = (call: Call) => call(method, ...args)
      return task ? tasks.monitor(task, (monitor) => withRunner(work, monitor)) : withRunner(work)
    },
})

/** Closing the connection is what ends work that was cancelled. */
function withRunner<Result>(
  work: (call: Call) => Promise<Result>,
  monitor?: Monitor,
): Promise<Result> {
  const connecting = connectFull('job', { onProgress: monitor?.report })
  return new Promise<Result>((resolve, reject) => {
    if (monitor) monitor.signal.onabort = () => reject(monitor.signal.reason)
    connecting.then(({ call }) => work(call)).then(resolve, reject)
  }).finally(
    () =>
      void connecting.then(
        ({ close }) => close(),
        () => {},
      ),
  )
}
