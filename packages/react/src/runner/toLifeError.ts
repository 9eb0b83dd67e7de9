import { LifeError } from '@engine/errors'

export const toLifeError = (error: unknown): LifeError =>
  error instanceof LifeError
    ? error
    : new LifeError('runner-failed', error instanceof Error ? error.message : String(error))
