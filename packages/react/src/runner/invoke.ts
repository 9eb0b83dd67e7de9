import type { HeavyRunner } from './heavyRunner'
import type { Runner } from './runner'

export type Method = keyof HeavyRunner

export const invoke = (runner: Runner, method: Method, args: unknown[]): unknown =>
  Reflect.apply((runner as HeavyRunner)[method], runner, args)
