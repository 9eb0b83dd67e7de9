import type { LifeError } from '@engine/errors'
import type { HeavyRunner } from './heavyRunner'
import { invoke, type Method } from './invoke'
import type { Runner } from './runner'
import type { Strain } from './strain'
import type { extendTrace } from './trace'

/** Calls a runner's method. */
export type Call = <M extends Method>(
  method: M,
  ...args: Parameters<HeavyRunner[M]>
) => Promise<Awaited<ReturnType<HeavyRunner[M]>>>

/** A runner behind promises, so that callers need not know which thread it is on. */
export interface Connection {
  /** The heaviest work that it is for. */
  readonly weight: number
  readonly inWorker?: true
  /** Every runner but the simple one brings this, so a small board need not fetch it. */
  readonly extendTrace?: typeof extendTrace
  /** Whether the work has become too slow for this runner. Only a light one says so. */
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

/** Gives a runner that has the whole engine. */
export type Borrow = (purpose: Purpose, listeners: Listeners) => Promise<Connection>

export const inThread = (weight: number, runner: Runner): Connection => ({
  weight,
  call: async (method, ...args) => invoke(runner, method, args) as never,
  close: () => runner.close(),
})
