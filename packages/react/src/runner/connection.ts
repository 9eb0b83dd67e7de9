import { createDirectStepper } from '@engine/createDirectStepper'
import { LifeError } from '@engine/errors'
import type { FullRunner } from './fullRunner'
import { invoke, type Method } from './invoke'
import { Runner } from './runner'

/** A runner behind promises, so that callers need not know which thread it is on. */
export interface Connection {
  readonly kind: 'light' | 'full' | 'worker'
  call<M extends Method>(
    method: M,
    ...args: Parameters<FullRunner[M]>
  ): Promise<Awaited<ReturnType<FullRunner[M]>>>
  close(): void
}

export interface Listeners {
  onProgress?: (fraction: number) => void
  onDeath?: (error: LifeError) => void
}

function inThread(kind: Connection['kind'], runner: Runner): Connection {
  return {
    kind,
    call: async (method, ...args) => invoke(runner, method, args) as never,
    close: () => runner.close(),
  }
}

/** Direct stepping on this thread, which is all that most boards ever need. */
export const connectLight = (): Connection => inThread('light', new Runner(createDirectStepper))

/** Everything, in a worker, or on this thread where workers are missing or forbidden. */
export async function connectFull(listeners: Listeners): Promise<Connection> {
  try {
    const inWorker = 'Worker' in globalThis && (await (await import('./pool')).connect(listeners))
    if (inWorker) return inWorker
    const { FullRunner } = await import('./fullRunner')
    return inThread('full', new FullRunner(listeners.onProgress))
  } catch (error) {
    throw new LifeError('runner-failed', `Part of the board failed to load. ${error}`)
  }
}

/** Lends a full runner for one piece of work, so that no board's run has to wait for it. */
export async function withFullRunner<T>(
  work: (connection: Connection) => Promise<T>,
  listeners: Listeners = {},
): Promise<T> {
  const connection = await connectFull(listeners)
  try {
    return await work(connection)
  } finally {
    connection.close()
  }
}
