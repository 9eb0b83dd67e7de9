import { LifeError } from '@engine/errors'

/** A module that loads on demand, whose failure to arrive is a LifeError like any other. */
export const fetched = <Module>(module: Promise<Module>): Promise<Module> =>
  module.catch((error) => {
    throw new LifeError('runner-failed', `Part of the board failed to load. ${error}`)
  })
