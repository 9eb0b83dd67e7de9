import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { Threads } from './thread'

export const threads: Threads = {
  cores: availableParallelism,
  start: (onReply, onDeath) =>
    // It takes none of the program's flags, since a worker refuses some, such as --input-type.
    new Worker(new URL(/* @vite-ignore */ './nodeWorker.js', import.meta.url), { execArgv: [] })
      .on('message', onReply)
      .on('error', (error) => onDeath(error.message))
      .on('exit', () => onDeath()),
}
