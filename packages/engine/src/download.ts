import { LifeError } from './errors'

/** A loader that downloads a module at its first call, and keeps it. After a failure, a later call tries again. */
export function once<Module>(download: () => Promise<Module>): () => Promise<Module> {
  let pending: Promise<Module> | undefined
  return () =>
    (pending ??= download().catch(() => {
      pending = undefined
      throw new LifeError(
        'runner-failed',
        'Part of Lifeboard could not be downloaded. Check the connection, and reload the page.',
      )
    }))
}
