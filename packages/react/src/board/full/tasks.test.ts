import { parsePattern, randomSoup } from '@engine/index'
import { describe, expect, test, vi } from 'vitest'
import { boardWith, progressOf, raceTheClock, setOptions } from '../../../test/boards'

const pattern = randomSoup({ width: 400, height: 400, seed: 1 })
const region = { x: 0, y: 0, width: 60, height: 60 }
const manyCells = Array.from({ length: 50_000 }, (_, x) => [x, -1, 1])

describe.each([
  ['edit', (board) => board.setCells(manyCells)],
  ['edit', (board) => board.clear(region)],
  ['copy', (board) => board.copy()],
  ['identify', (board) => board.identify()],
  ['census', (board) => board.census(region)],
])('a long %s', (task, command) => {
  test.each(['cancel', 'dispose'])(
    'shows progress, and ends at %s with nothing changed',
    async (end) => {
      const board = boardWith({ pattern })
      raceTheClock(20)
      const outcome = command(board)
      await progressOf(board, task)
      board[end]()
      await expect(outcome).rejects.toMatchObject({ name: 'LifeError', code: 'cancelled' })
      await outcome.catch(board.report)
      expect(board.getState()).toMatchObject({ progress: null, error: null, revision: 0 })
      expect((await board.getPattern()).population).toBe(pattern.population)
    },
  )
})

test("a census's progress rises to the end, and a pause leaves it be", async () => {
  const board = boardWith({ pattern: '2o4b3o$2o!' })
  const fractions = []
  board.subscribe(({ progress }) => progress && fractions.push(progress.fraction))
  raceTheClock(20)
  const census = board.census()
  await progressOf(board, 'census')
  board.pause()
  expect(await census).toHaveLength(2)
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b))
  expect([fractions[0], fractions.at(-1)]).toEqual([0, expect.closeTo(1)])
})

test('work that is still waiting at a dispose ends too, but a save is finished', async () => {
  const board = boardWith({ pattern })
  raceTheClock(20)
  const [census, text] = [board.census(), board.getText()]
  board.dispose()
  await expect(census).rejects.toMatchObject({ code: 'cancelled' })
  expect(parsePattern(await text).population).toBe(pattern.population)
})

test('quick work shows no progress', async () => {
  const board = boardWith({ pattern: '3o!' })
  await board.census()
  raceTheClock(0)
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const onProgress = vi.fn()
  board.subscribe(({ progress }) => progress && onProgress())
  await Promise.all([board.place(9, 9), board.identify()]).finally(vi.useRealTimers)
  expect(onProgress).not.toHaveBeenCalled()
})

test('cancel ends only the task on show', async () => {
  const board = boardWith({ pattern: '2o4b3o$2o!' })
  raceTheClock(20)
  const census = board.census()
  await progressOf(board, 'census')
  const edit = board.setCells(manyCells)
  await progressOf(board, 'edit')
  board.cancel()
  await expect(edit).rejects.toMatchObject({ code: 'cancelled' })
  expect(await census).toHaveLength(2)
})

test('a pattern option whose load was cancelled does not come back at the next change of options', async () => {
  const board = boardWith({ pattern: '3o!' })
  await board.getPattern()
  board.subscribe(({ progress }) => progress && board.cancel())
  setOptions(board, { pattern: `x = 0, y = 0\n${`${'ob'.repeat(1000)}$\n`.repeat(1000)}!` })
  await board.place(9, 9)
  setOptions(board, { speed: 3 })
  expect((await board.getPattern()).population).toBe(4)
})
