import { parseFile } from '@engine/formats'
import type { Frame } from './frame'
import { HeavyRunner } from './heavyRunner'
import { invoke } from './invoke'
import type { Reply, Request } from './messages'
import { toLifeError } from './toLifeError'

const runners = new Map<number, HeavyRunner>()

const reply = (message: Reply, transfer: Transferable[] = []): void =>
  postMessage(message, { transfer })

const isFrame = (value: unknown): value is Frame => value instanceof Object && 'workMs' in value

addEventListener('message', async ({ data: { runner, method, args } }: MessageEvent<Request>) => {
  const target =
    runners.get(runner) ??
    new HeavyRunner(parseFile, (fraction) => reply({ type: 'progress', runner, fraction }))
  if (method === 'close') runners.delete(runner)
  else runners.set(runner, target)
  try {
    const value = await invoke(target, method, args)
    reply({ type: 'result', runner, value }, isFrame(value) ? [value.cells.buffer] : [])
  } catch (error) {
    const { code, message, line } = toLifeError(error)
    reply({ type: 'error', runner, code, message, line })
  }
})

// A worker that is killed fires no event, but it does let go of its locks.
const lock = `lifeboard-worker-${Math.random()}`
const holdLock = async (): Promise<unknown> =>
  globalThis.navigator.locks.request(lock, () => new Promise(() => reply({ type: 'ready', lock })))
holdLock().catch(() => reply({ type: 'ready' }))
