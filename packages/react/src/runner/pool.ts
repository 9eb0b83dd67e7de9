import { LifeError } from '@engine/errors'
import type { Connection, Listeners, Purpose } from './connection'
import type { Reply, Request } from './messages'
import { extendTrace } from './trace'
import { HEAVY } from './weight'
import LifeWorker from './worker?worker&inline'

const MAX_WORKERS = 4
/**
 * A worker that is killed while it starts says nothing, so one that takes this long is given up. The
 * wait is counted in ticks, so that time in which the page itself was busy hardly counts.
 */
const START = { ticks: 12, tickMs: 250 }
/** After one has been given up, no other is started for this long. */
const RETRY_AFTER_MS = 60_000

interface Client extends Listeners {
  pending?: { resolve: (value: never) => void; reject: (error: LifeError) => void }
}

/**
 * The page's workers, each of which ends when its last client lets go. Jobs have their own, so that
 * none holds up a board, and one that is cancelled ends at once.
 */
const pools: Record<Purpose, Set<SharedThread>> = { board: new Set(), job: new Set() }
let lastRunner = 0
let retryAt = 0

/** Gives a runner in the least busy worker, or null if the page may not start one. */
export async function connect(purpose: Purpose, listeners: Listeners): Promise<Connection | null> {
  const pool = pools[purpose]
  if (performance.now() < retryAt) return null
  let thread: SharedThread
  try {
    thread =
      pool.size < MAX_WORKERS
        ? new SharedThread(pool, new LifeWorker({ name: 'lifeboard' }))
        : [...pool].reduce((a, b) => (b.clients.size < a.clients.size ? b : a))
  } catch {
    return null
  }
  const connection = thread.connect({ ...listeners })
  return (await thread.started) ? connection : null
}

class SharedThread {
  readonly clients = new Map<number, Client>()
  readonly started: Promise<boolean>
  readonly #worker: Worker
  #ready = false
  #death?: LifeError

  constructor(
    private readonly pool: Set<SharedThread>,
    worker: Worker,
  ) {
    this.#worker = worker
    pool.add(this)
    this.started = new Promise((resolve) => {
      const fail = (): void => {
        clearInterval(timer)
        resolve(false)
        this.#die()
      }
      let ticks = 0
      const timer = setInterval(() => {
        if (++ticks < START.ticks) return
        retryAt = performance.now() + RETRY_AFTER_MS
        fail()
      }, START.tickMs)
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.type !== 'ready') return this.#receive(data)
        clearInterval(timer)
        resolve((this.#ready = true))
        if (data.lock) void globalThis.navigator.locks.request(data.lock, () => this.#die())
      }
      this.#worker.onerror = this.#worker.onmessageerror = (event: Event) => {
        event.preventDefault()
        fail()
      }
    })
  }

  connect(client: Client): Connection {
    const runner = ++lastRunner
    const send = (request: Omit<Request, 'runner'>): void =>
      this.#worker.postMessage({ runner, ...request })
    this.clients.set(runner, client)
    return {
      weight: HEAVY,
      inWorker: true,
      extendTrace,
      call: (method, ...args) =>
        new Promise((resolve, reject) => {
          if (this.#death) throw this.#death
          client.pending = { resolve, reject }
          send({ method, args })
        }),
      close: () => {
        this.clients.delete(runner)
        if (this.clients.size > 0) send({ method: 'close', args: [] })
        else this.#end()
      },
    }
  }

  #receive(reply: Exclude<Reply, { type: 'ready' }>): void {
    const client = this.clients.get(reply.runner)
    if (reply.type === 'progress') client?.onProgress?.(reply.fraction)
    else if (reply.type === 'result') client?.pending?.resolve(reply.value as never)
    else client?.pending?.reject(new LifeError(reply.code, reply.message, reply.line))
  }

  #die(): void {
    const clients = this.#ready ? [...this.clients.values()] : []
    this.#death = new LifeError(
      'runner-failed',
      'The background worker died. The board has kept its last saved state.',
    )
    this.#end()
    for (const client of clients) {
      client.onDeath?.(this.#death)
      client.pending?.reject(this.#death)
    }
  }

  #end(): void {
    this.pool.delete(this)
    this.clients.clear()
    this.#worker.terminate()
  }
}
