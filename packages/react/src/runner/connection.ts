import type { LifeError } from '@engine/errors'
import type { FullRunner } from './fullRunner'
import type { Method } from './invoke'
import { inThread } from './inThread'
import { fetched } from './fetched'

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

/** Everything, in a worker, or on this thread where workers are missing or forbidden. */
export async function connectFull(listeners: Listeners): Promise<Connection> {
  const inWorker =
    'Worker' in globalThis && (await (await fetched(import('./pool'))).connect(listeners))
  if (inWorker) return inWorker
  const { FullRunner } = await fetched(import('./fullRunner'))
  return inThread('full', new FullRunner(listeners.onProgress))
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
