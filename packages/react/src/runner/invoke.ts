import type { FullRunner } from './fullRunner'
import type { Runner } from './runner'

export type Method = keyof FullRunner

export const invoke = (runner: Runner, method: Method, args: unknown[]): unknown =>
  Reflect.apply((runner as FullRunner)[method], runner, args)
