import { inThread, type Connection, type Listeners } from './connection'
import { HeavyRunner } from './heavyRunner'
import { extendTrace } from './trace'
import { HEAVY } from './weight'

/** Does a worker's work on this thread. */
export const connect = ({ onProgress }: Listeners): Connection => ({
  ...inThread(HEAVY, new HeavyRunner(onProgress)),
  extendTrace,
})
