import type { LifeError } from '@engine/errors'
import type { FullRunner } from './fullRunner'
import { invoke, type Method } from './invoke'
import type { Runner } from './runner'
import type { Strain } from './strain'
import type { extendTrace } from './trace'

/** Calls a runner's method. */
export type Call = <M extends Method>(
  method: M,
  ...args: Parameters<FullRunner[M]>
) => Promise<Awaited<ReturnType<FullRunner[M]>>>

/** A runner behind promises, so that callers need not know which thread it is on. */
export interface Connection {
  /** The heaviest work that it is for. */
  readonly weight: number
  readonly inWorker?: true
  /** It comes with every runner but a small one, whose board then has no need to fetch it. */
  readonly extendTrace?: typeof extendTrace
  /** Only a light runner is ever left for being slow. */
  readonly isStrained?: Strain
  call: Call
  close(): void
}

/** A board keeps its runner for long, and a job borrows one for a single call. */
export type Purpose = 'board' | 'job'

export interface Listeners {
  onProgress?: (fraction: number) => void
  onDeath?: (error: LifeError) => void
}

export const inThread = (weight: number, runner: Runner): Connection => ({
  weight,
  call: async (method, ...args) => invoke(runner, method, args) as never,
  close: () => runner.close(),
})
