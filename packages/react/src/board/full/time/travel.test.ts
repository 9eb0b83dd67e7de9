import { createUniverse, randomSoup } from '@engine/index'
import { describe, expect, test, vi } from 'vitest'
import { boardWith, cellsOn, evolved, rle } from '../../../../test/boards'

const bigSoup = () => ({
  pattern: randomSoup({ width: 700, height: 700, seed: 1 }),
  columns: 700,
  rows: 700,
})

test('a Gosper gun steps a billion generations', async () => {
  const board = boardWith({ pattern: rle('gosper-glider-gun') })
  await board.step(1e9)
  expect(board.getState()).toMatchObject({
    generation: 1e9,
    population: 166_666_713,
    progress: null,
  })
})

test('step does all its generations, even on a board that would stop', async () => {
  const board = boardWith({ pattern: rle('cheshire-cat'), stopWhen: 'still' })
  await board.step(100)
  expect(board.getState()).toMatchObject({ generation: 100, settled: { kind: 'still', since: 7 } })
  await expect(board.step(1.5)).rejects.toMatchObject({ code: 'bad-argument' })
  await expect(board.step(2 ** 53)).rejects.toMatchObject({ code: 'limit' })
})

test.each(['pause', 'clear', 'load'])('%s cuts a long jump short', async (command) => {
  const board = boardWith(bigSoup())
  const jump = board.step(1e12).then(() => board.getState().generation)
  await vi.waitUntil(() => board.getState().progress, { timeout: 30_000, interval: 1 })
  expect(board.getState().progress.task).toBe('jump')
  await (command === 'load' ? board.load('3o!') : board[command]())
  expect(await jump).toBeLessThan(1e12)
  expect(board.getState().progress).toBeNull()
})

test('running out of memory keeps the last whole generation', async () => {
  const options = { pattern: rle('gosper-glider-gun'), algorithm: 'direct' }
  const board = boardWith({ ...options, memoryLimit: 2 ** 18 })
  await expect(board.step(1e7)).rejects.toMatchObject({ code: 'out-of-memory' })
  expect(board.getState().generation).toBeGreaterThan(0)
  expect(await cellsOn(board)).toEqual(evolved(options, board.getState().generation))
})

describe('undo', () => {
  test('can be turned off', async () => {
    const board = boardWith({ history: false })
    await board.place(0, 0)
    await board.undo()
    expect(board.getState()).toMatchObject({ canUndo: false, population: 1 })
  })

  test('takes back every kind of change, one step each, and redo makes them again', async () => {
    const board = boardWith({ history: true, columns: 20, rows: 20, speed: 200 })
    const changes = [
      () =>
        board.setCells([
          [1, 1, 1],
          [2, 1, 1],
          [3, 1, 1],
        ]),
      () => board.load(rle('glider')),
      () => board.step(5),
      async () => {
        board.play()
        await vi.waitUntil(() => board.getState().generation > 20, { timeout: 30_000 })
        board.pause()
      },
      () => board.setRule('HighLife'),
      () => board.setGrid({ columns: 30 }),
      () => board.setGrid({ topology: 'infinite' }),
      () => board.randomize({ seed: 1 }),
      () => board.open('x = 1, y = 1, rule = /2/3:P4,4\nB!'),
      () => board.clear(),
    ]
    const picture = async () => {
      const { rule, grid, generation, cells } = await board.getPattern()
      return { rule, grid, generation, cells: [...cells()] }
    }
    const pictures = [await picture()]
    for (const change of changes) {
      await change()
      pictures.push(await picture())
    }
    for (const expected of pictures.toReversed().slice(1)) {
      await board.undo()
      expect(await picture()).toEqual(expected)
    }
    expect(board.getState().canUndo).toBe(false)
    for (const expected of pictures.slice(1)) {
      await board.redo()
      expect(await picture()).toEqual(expected)
    }
    expect(board.getState().canRedo).toBe(false)
  })

  test('drops the oldest steps to stay within its budget', async () => {
    const board = boardWith({ history: { memoryLimit: 20_000 }, columns: 100, rows: 100 })
    for (let seed = 0; seed < 30; seed++) await board.randomize({ seed })
    let steps = 0
    for (; board.getState().canUndo; steps++) await board.undo()
    expect(steps).toBeGreaterThan(2)
    expect(steps).toBeLessThan(10)
    expect(await cellsOn(board)).toEqual(
      evolved({ pattern: randomSoup({ width: 100, height: 100, seed: 29 - steps }) }, 0),
    )
  })
})

describe('going back', () => {
  test.each([
    { algorithm: 'direct' },
    { algorithm: 'hashlife' },
    { algorithm: 'auto' },
    { rule: 'B3/S23:K40*,30' },
  ])('is exact with %o', async (options) => {
    const start = { pattern: rle('acorn'), ...options }
    const board = boardWith({ ...start, history: true })
    await board.step(700)
    await board.stepBack()
    expect(await cellsOn(board)).toEqual(evolved(start, 699))
    await board.goTo(123)
    expect(await cellsOn(board)).toEqual(evolved(start, 123))
    expect(board.getState().timeline).toEqual({ start: 0, end: 700 })
    await board.reset()
    expect(await cellsOn(board)).toEqual(evolved(start, 0))
  })

  test('replays from a checkpoint that the work has left, and not from the start', async () => {
    const board = boardWith({ history: true })
    // This start leads to no cells at all, so a replay from there would show.
    const soup = createUniverse(bigSoup())
    soup.step()
    const empty = createUniverse({ ...bigSoup(), pattern: undefined })
    await board.open(soup.toPattern(), { runStart: empty.toPattern() })
    await board.step(500)
    await board.goTo(400)
    expect(await cellsOn(board)).toEqual(evolved(bigSoup(), 400))
  })

  test('stops at the last edit, where the run starts', async () => {
    const board = boardWith({ pattern: rle('blinker') })
    await board.step(5)
    await board.place(9, 9)
    await board.step(2)
    await board.reset()
    await board.stepBack()
    expect(board.getState()).toMatchObject({ generation: 5, population: 4 })
    await expect(board.goTo(2)).rejects.toThrow('starts at generation 5')
  })
})

test('the camera follows a glider, and Fit finds it again', async () => {
  const board = boardWith({ pattern: rle('glider'), following: true })
  await board.step(4000)
  expect(board.getState().camera.x).toBeCloseTo(-998.5, -1)
  expect(board.getState().cellAt(-1000, -1000)).toBe(1)
  board.setFollowing(false)
  await board.step(4000)
  expect(board.getState().cellAt(-2000, -2000)).toBeUndefined()
  board.fit()
  await board.getPattern()
  expect(board.getState().cellAt(-2000, -2000)).toBe(1)
})

test('a board that settled ages ago steps on after an undo', async () => {
  const board = boardWith({ pattern: '3o!', columns: 20, rows: 20, history: true })
  await board.step(1e13)
  await board.clear()
  await board.undo()
  await board.step(10)
  expect(board.getState()).toMatchObject({
    generation: 1e13 + 10,
    settled: { period: 2, since: 0 },
  })
})

test("a callback that throws is reported as the host's own error", async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  await boardWith({ onGeneration: () => JSON.parse('{') }).step()
  expect(logged).toHaveBeenCalledWith(expect.any(SyntaxError))
  logged.mockRestore()
})
