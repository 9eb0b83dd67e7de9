import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { boardWith, rle } from '../../../../test/boards'
import { createBoard, insidesOf } from '../../createBoard'
import { Pacer } from './pacer'

// Fake time would not wait for the full part to load.
beforeAll(() => createBoard().step())
beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function run(options, ms) {
  const board = boardWith(options)
  board.play()
  await vi.advanceTimersByTimeAsync(ms)
  return board
}

test.each([1, 7, 1000 / 130, 60, 333, 20_000])(
  'at %d a second, the run keeps time',
  async (speed) => {
    // A memory limit brings in the kernels, as the fake clock would never find the work slow.
    const board = await run({ pattern: rle('glider'), speed, memoryLimit: 2 ** 28 }, 20_010)
    expect(Math.abs(board.getState().generation - 20.01 * speed)).toBeLessThanOrEqual(
      1 + speed / 60,
    )
  },
)

test('a stall is dropped, and never made up in a burst', () => {
  const pacer = new Pacer(0)
  expect(pacer.due(60_000, 30)).toBe(1)
  pacer.paid(1)
  expect(pacer.due(60_100, 30)).toBe(3)
})

test.each([
  ['cheshire-cat', {}, 'still', { kind: 'still', period: 1, since: 7 }, false],
  ['diehard', {}, 'still', { kind: 'extinct', period: 1, since: 130 }, false],
  ['cheshire-cat', {}, undefined, { kind: 'still', period: 1, since: 7 }, true],
  ['blinker', {}, 'still', { kind: 'periodic', period: 2, since: 0 }, true],
  ['blinker', {}, 'periodic', { kind: 'periodic', period: 2, since: 0 }, false],
  [
    'glider',
    { columns: 8, rows: 8 },
    'periodic',
    { kind: 'periodic', period: 32, since: 0 },
    false,
  ],
])('%s on %o with stopWhen %s', async (id, grid, stopWhen, settled, running) => {
  const onSettle = vi.fn()
  const board = await run({ pattern: rle(id), ...grid, stopWhen, onSettle }, 20_000)
  expect(board.getState()).toMatchObject({ settled, running })
  expect(onSettle.mock.calls).toEqual([[settled]])
  expect(board.getState().generation).toBe(running ? 200 : settled.since + settled.period)
})

test('Go on a still board stops again, and an edit starts the watch afresh', async () => {
  const board = await run({ pattern: rle('block'), stopWhen: 'still' }, 1000)
  board.play()
  await vi.advanceTimersByTimeAsync(1000)
  expect(board.getState()).toMatchObject({ running: false, generation: 2, settled: { since: 0 } })
  await board.place(9, 9)
  expect(board.getState().settled).toBeNull()
  board.play()
  await vi.advanceTimersByTimeAsync(1000)
  expect(board.getState()).toMatchObject({ running: false, settled: { since: 3 } })
})

test('each frame shown is reported', async () => {
  const onGeneration = vi.fn()
  await run({ pattern: rle('r-pentomino'), onGeneration }, 250)
  expect(onGeneration.mock.calls).toEqual([
    [{ generation: 1, population: 6 }],
    [{ generation: 2, population: 7 }],
  ])
})

test('nothing is scheduled while it is stopped, unseen or disposed', async () => {
  const board = await run({ pattern: rle('glider') }, 1000)
  const { run: control } = insidesOf(board)
  for (const [rest, wake] of [
    [board.pause, board.play],
    [() => control.setVisible(board, false), () => control.setVisible(board, true)],
    [board.dispose, insidesOf(board).revive],
  ]) {
    const { generation } = board.getState()
    rest()
    await vi.advanceTimersByTimeAsync(5000)
    expect(vi.getTimerCount()).toBe(0)
    wake()
    await vi.advanceTimersByTimeAsync(1000)
    expect(board.getState().generation).toBe(generation + 10)
  }
})

test('a failure stops the run and goes to onError', async () => {
  const onError = vi.fn()
  const board = await run(
    { pattern: `#CXRLE Pos=0,0 Gen=${2 ** 53 - 3}\nx = 3, y = 1\n3o!`, onError },
    1000,
  )
  expect(board.getState()).toMatchObject({ running: false, error: { code: 'limit' } })
  expect(onError).toHaveBeenCalledOnce()
})

test('onSettle can start the run again', async () => {
  const onSettle = vi.fn(() => {
    board.load('o!')
    board.play()
  })
  const board = boardWith({ pattern: 'o!', stopWhen: 'still', onSettle })
  board.play()
  await vi.advanceTimersByTimeAsync(1050)
  expect(onSettle).toHaveBeenCalledTimes(5)
})

test('at full speed, a board that dies stops soon after', async () => {
  vi.useRealTimers()
  const board = boardWith({ pattern: rle('diehard'), stopWhen: 'still', speed: Infinity })
  board.play()
  await vi.waitUntil(() => !board.getState().running, { timeout: 30_000 })
  expect(board.getState().settled.since).toBe(130)
  expect(board.getState().generation).toBeLessThan(2000)
})
