// These workers run on the test's own thread. The real ones are in the demo's tests and in scripts/install.
import { threads } from '#threads'
import { finish } from '@engine/pattern'
import { createHunter } from '@engine/search'
import { afterEach, expect, test, vi } from 'vitest'
import { mergeHauls, searchSoups } from '.'
import { serve } from './serve'

const seed = 'lifeboard'
const alone = (first, count, source = {}) =>
  finish(createHunter({ seed, ...source }).haul(first, count))

/** Each batch waits for `before`, which can also act as its worker. */
function fakeWorkers(before = (batch, worker): unknown => [batch, worker]) {
  const workers: { ended: boolean }[] = []
  vi.spyOn(threads, 'cores').mockReturnValue(3)
  vi.spyOn(threads, 'start').mockImplementation((reply, die) => {
    const [search, worker] = [serve(reply), { reply, die, ended: false }]
    workers.push(worker)
    return {
      postMessage: async (batch) => (await before(batch, worker), search(batch)),
      terminate: () => (worker.ended = true),
    }
  })
  return () => workers.map(({ ended }) => ended)
}

const never = () => new Promise(() => {})

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test.each([
  [1, 1],
  [undefined, 3],
  [50, 20],
])('%s workers give the haul that one hunter does, and all end', async (workers, started) => {
  const ended = fakeWorkers()
  const source = { rule: 'B36/S23', symmetry: 'D2_+1' } as const
  const haul = await searchSoups({ seed, ...source, first: 7, count: 20, workers })
  expect(haul).toEqual(alone(7, 20, source))
  expect(ended()).toEqual(Array(started).fill(true))
})

test('a slow soup holds up no other worker, and no progress skips it', async () => {
  let release
  const held = new Promise((resolve) => (release = resolve))
  // The held soup goes on only once the last one has been handed out.
  fakeWorkers(({ first, count }) => (first === 1 ? held : first + count === 30 && release()))
  const heard: { soups: number }[] = []
  const haul = await searchSoups({ seed, count: 30, onProgress: (haul) => heard.push(haul) })
  expect(heard[0]).toEqual(alone(0, 1))
  expect(heard.at(-1)).toEqual(haul)
  expect(haul).toEqual(alone(0, 30))
})

test('an endless search stops at its signal, and another goes on from its progress', async () => {
  const ended = fakeWorkers()
  const stop = new AbortController()
  const onProgress = vi.fn(() => stop.abort('Enough'))
  const endless = searchSoups({ seed, count: Infinity, signal: stop.signal, onProgress })
  await expect(endless).rejects.toBe('Enough')
  expect(ended()).toEqual([true, true, true])
  const [[kept]] = onProgress.mock.calls
  const rest = await searchSoups({ seed, first: kept.soups, count: 10 })
  expect(mergeHauls(kept, rest)).toEqual(alone(0, kept.soups + 10))
  expect(onProgress).toHaveBeenCalledOnce()
})

test('no worker starts for no soups, or for a signal that has aborted', async () => {
  const ended = fakeWorkers()
  expect(await searchSoups({ seed, count: 0 })).toEqual(alone(0, 0))
  await expect(searchSoups({ seed, count: 9, signal: AbortSignal.abort('No') })).rejects.toBe('No')
  expect(ended()).toEqual([])
})

test.each([
  [{ seed: 5 }, 'bad-argument', 'seed'],
  [{ count: undefined }, 'bad-argument', 'count'],
  [{ count: 1.5 }, 'bad-argument', 'count'],
  [{ first: -1 }, 'bad-argument', 'first'],
  [{ first: Number.MAX_SAFE_INTEGER }, 'bad-argument', 'count'],
  [{ workers: 0 }, 'bad-argument', 'workers'],
  [{ symmetry: 'C3' }, 'bad-argument', 'symmetry'],
  [{ signal: new AbortController() }, 'bad-argument', 'signal'],
  [{ onProgress: true }, 'bad-argument', 'onProgress'],
  [{ rule: 'B9/S23' }, 'bad-rule', '9'],
  [{ rule: 'WireWorld' }, 'unsupported-rule', 'two states'],
])('%j is refused before any worker starts', async (options, code, words) => {
  const ended = fakeWorkers()
  const refusal = { name: 'LifeError', code, message: expect.stringContaining(words) }
  await expect(searchSoups({ seed, count: 5, ...options })).rejects.toMatchObject(refusal)
  expect(ended()).toEqual([])
})

test.each([
  ['dies', ({ die }) => die(), 'runner-failed'],
  ['fails', ({ reply }) => reply({ type: 'error', code: 'out-of-memory' }), 'out-of-memory'],
])('a worker that %s ends the search, and the other workers', async (_, mishap, code) => {
  const ended = fakeWorkers(({ first }, worker) => (first === 1 && mishap(worker), never()))
  await expect(searchSoups({ seed, count: 9 })).rejects.toMatchObject({ code })
  expect(ended()).toEqual([true, true, true])
})

test('a worker with a pulse is waited for, and a silent one is given up', async () => {
  vi.useFakeTimers()
  let pulse
  const ended = fakeWorkers((_, { reply }) => {
    pulse = setInterval(reply, 1000, { type: 'pulse' })
    return never()
  })
  const outcome = searchSoups({ seed, count: 1 }).catch((error) => error.code)
  await vi.advanceTimersByTimeAsync(100_000)
  expect(ended()).toEqual([false])
  clearInterval(pulse)
  await vi.advanceTimersByTimeAsync(31_000)
  expect(await outcome).toBe('runner-failed')
  expect(vi.getTimerCount()).toBe(0)
})

test('an error in onProgress ends the search', async () => {
  const ended = fakeWorkers()
  const onProgress = () => expect.unreachable('Mine')
  await expect(searchSoups({ seed, count: 9, onProgress })).rejects.toThrow('Mine')
  expect(ended()).toEqual([true, true, true])
})
