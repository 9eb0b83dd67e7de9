import { threads } from '#threads'
import { LifeError } from '@engine/errors'
import type { Haul } from '@engine/search'
import type { Batch, Reply, Thread } from './thread'

/**
 * A browser's worker that is killed fires no event, so one that is silent for this long is taken for
 * dead. The wait is counted in ticks, so that time in which the page itself stood still hardly counts.
 */
const SILENCE = { ticks: 30, tickMs: 1000 }

/** One worker of a search, behind promises. */
export class Searcher {
  readonly #thread: Thread
  readonly #timer: ReturnType<typeof setInterval>
  #silentTicks = 0
  #pending?: { resolve(haul: Haul): void; reject(error: LifeError): void }

  constructor() {
    try {
      this.#thread = threads.start(
        (reply) => this.#receive(reply),
        (cause) => this.#pending?.reject(failure(cause)),
      )
    } catch (error) {
      throw failure((error as Error).message)
    }
    this.#timer = setInterval(() => {
      if (++this.#silentTicks > SILENCE.ticks) this.#pending?.reject(failure('It fell silent.'))
    }, SILENCE.tickMs)
  }

  search(batch: Batch): Promise<Haul> {
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject }
      this.#thread.postMessage(batch)
    })
  }

  /** A batch that is under way gets no answer. */
  end(): void {
    this.#pending = undefined
    clearInterval(this.#timer)
    this.#thread.terminate()
  }

  #receive(reply: Reply): void {
    this.#silentTicks = 0
    if (reply.type === 'haul') this.#pending?.resolve(reply.haul)
    if (reply.type === 'error') this.#pending?.reject(new LifeError(reply.code, reply.message))
  }
}

const failure = (cause = ''): LifeError =>
  new LifeError('runner-failed', `A worker of the search failed. ${cause}`.trim())
