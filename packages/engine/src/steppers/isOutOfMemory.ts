import { LifeError } from '../errors'

export const isOutOfMemory = (error: unknown): boolean =>
  error instanceof LifeError && error.code === 'out-of-memory'
