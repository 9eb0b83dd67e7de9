import type { LifeError } from '@engine/errors'
import type { FullRunner } from './fullRunner'
import { invoke, type Method } from './invoke'
import type { Runner } from './runner'

/** Calls a runner's method. */
export type Call = <M extends Method>(
  method: M,
  ...args: Parameters<FullRunner[M]>
) => Promise<Awaited<ReturnType<FullRunner[M]>>>

/** A runner behind promises, so that callers need not know which thread it is on. */
export interface Connection {
  readonly kind: 'light' | 'full' | 'worker'
  call: Call
  close(): void
}

/** A board keeps its runner for long, and a job borrows one for a single call. */
export type Purpose = 'board' | 'job'

export interface Listeners {
  onProgress?: (fraction: number) => void
  onDeath?: (error: LifeError) => void
}

export const inThread = (kind: Connection['kind'], runner: Runner): Connection => ({
  kind,
  call: async (method, ...args) => invoke(runner, method, args) as never,
  close: () => runner.close(),
})
