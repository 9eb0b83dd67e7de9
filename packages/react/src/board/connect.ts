import { soupTree, type Pattern } from '@engine/pattern'
import { createDirectStepper } from '@engine/steppers'
import { inThread, type Connection, type Listeners, type Purpose } from '../runner/connection'
import type { Connect } from '../runner/driver'
import { Runner } from '../runner/runner'
import type { Monitor } from '../runner/slices'
import { LIGHT_CELLS } from '../runner/weight'
import { readAtOnce, type PatternSource } from './document/readAtOnce'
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

export function createJobs(tasks: Tasks): Jobs {
  const borrow: Jobs['borrow'] =
    (task) =>
    (method, ...args) => {
      const job = (monitor?: Monitor) => withRunner(({ call }) => call(method, ...args), monitor)
      return task ? tasks.monitor(task, job) : job()
    }
  return {
    borrow,
    read: async (source) =>
      readAtOnce(source) ?? borrow('load')('read', source as Exclude<PatternSource, Pattern>),
    soup: async (region, { density, seed }, task) =>
      region.width * region.height > 4 * LIGHT_CELLS
        ? borrow(task)('soup', region, { density, seed })
        : soupTree(region, { density, seed }),
    loadFormats: onDemand.formats,
  }
}

/** Closing the connection is what ends work that was cancelled. */
function withRunner<Result>(
  work: (runner: Connection) => Promise<Result>,
  monitor?: Monitor,
): Promise<Result> {
  const connecting = connectFull('job', { onProgress: monitor?.report })
  const close = (): void => void connecting.then((runner) => runner.close()).catch(() => {})
  return new Promise<Result>((resolve, reject) => {
    if (monitor) monitor.signal.onabort = () => reject(monitor.signal.reason)
    connecting.then(work).then(resolve, reject)
  }).finally(close)
}
