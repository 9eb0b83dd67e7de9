import type { parseFile } from '@engine/formats'
import { inThread, type Connection, type Listeners } from './connection'
import { HeavyRunner } from './heavyRunner'
import { extendTrace } from './trace'
import { HEAVY } from './weight'

/** Does a worker's work on this thread. The code for files waits for the first one, since it cannot load in jsdom. */
export const connect = (
  { onProgress }: Listeners,
  loadFiles: () => Promise<{ parseFile: typeof parseFile }>,
): Connection => ({
  ...inThread(
    HEAVY,
    new HeavyRunner(async (...args) => (await loadFiles()).parseFile(...args), onProgress),
  ),
  extendTrace,
})
