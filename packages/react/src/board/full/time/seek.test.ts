import { randomSoup } from '@engine/index'
import { describe, expect, test, vi } from 'vitest'
import {
  boardWith,
  cellsOn,
  evolved,
  progressOf,
  raceTheClock,
  resize,
  rle,
} from '../../../../test/boards'

const soup = (side) => ({
  pattern: randomSoup({ width: side, height: side, seed: 1 }),
  columns: side,
  rows: side,
})
const generationOf = (board) => board.getState().generation

async function at(generation, options) {
  const board = boardWith(options)
  await board.step(generation)
  return board
}

describe.each([true, false])('with history %s', (history) => {
  test('steps back that are not awaited count from the generation last asked for', async () => {
    const board = await at(9000, { ...soup(512), history })
    const shown = []
    board.subscribe(({ generation }) => shown.push(generation))
    await Promise.all([board.stepBack(), board.stepBack(), board.stepBack()])
    expect(generationOf(board)).toBe(8997)
    const back = board.stepBack()
    board.pause()
    await back
    expect(await cellsOn(board)).toEqual(evolved(soup(512), 8996))
    expect(Math.min(...shown)).toBe(8996)
  })

  test('a held key never waits for a long replay, as a jump far back does', async () => {
    // While the clock stands still, the work leaves no checkpoints of its own.
    raceTheClock(0)
    const board = await at(9000, { ...soup(256), history })
    await board.stepBack()
    const tasks = new Set()
    board.subscribe(({ progress }) => progress && tasks.add(progress.task))
    raceTheClock(0.5)
    for (let press = 0; press < 10; press++) await board.stepBack()
    expect([generationOf(board), tasks]).toEqual([8989, new Set()])
    await board.goTo(4000)
    expect(tasks).toEqual(new Set(['jump']))
  })
})

test('a double step back is exact a billion generations on', async () => {
  const board = await at(999_999_998, { pattern: rle('gosper-glider-gun'), history: true })
  await Promise.all([board.stepBack(), board.stepBack()])
  await board.step(4)
  expect(board.getState()).toMatchObject({ generation: 1e9, population: 166_666_713 })
})

test('steps back that pile up are one replay, and yet an undo step each', async () => {
  const board = await at(100, { pattern: rle('acorn'), history: true })
  const onShow = vi.fn()
  board.subscribe((now, before) => now.generation !== before.generation && onShow(now.generation))
  await Promise.all(Array.from({ length: 30 }, board.stepBack))
  expect(onShow.mock.calls).toEqual([[99], [70]])
  await board.undo()
  expect(await cellsOn(board)).toEqual(evolved({ pattern: rle('acorn') }, 71))
})

test('each promise resolves while the state shows its own result', async () => {
  const board = await at(1, { pattern: rle('glider') })
  const commands = [
    board.step(),
    board.step(),
    board.clear(),
    board.step(7),
    board.place(0, 0),
    board.step(),
    board.goTo(20),
  ]
  const seen = commands.map((command) => command.then(() => generationOf(board)))
  expect(await Promise.all(seen)).toEqual([2, 3, 0, 7, 7, 8, 20])
})

describe('a long replay', () => {
  const acorn = { pattern: rle('acorn') }
  async function farOn() {
    // No checkpoint is made while the clock stands still.
    raceTheClock(0)
    const board = await at(1000, { ...acorn, history: true })
    await board.clearHistory()
    await board.place(500, 500)
    await board.undo()
    raceTheClock()
    return board
  }

  test.each(['pause', 'cancel'])(
    'that %s cuts short leaves the board, undo and redo as they were',
    async (command) => {
      const board = await farOn()
      const replays = Promise.all([board.goTo(500), board.goTo(600)])
      await progressOf(board, 'jump')
      board[command]()
      await replays
      expect(board.getState()).toMatchObject({ canUndo: false, canRedo: true, progress: null })
      await board.step()
      expect(await cellsOn(board)).toEqual(evolved(acorn, 1001))
    },
  )

  test('keeps its undo step if a jump forward takes it over, and is cut short', async () => {
    const board = await farOn()
    board.goTo(500)
    await progressOf(board, 'jump')
    const jump = board.goTo(1e9, { amend: true })
    await new Promise((resolve) =>
      board.subscribe(({ generation }) => generation > 1000 && resolve(generation)),
    )
    board.pause()
    await jump
    await board.undo()
    expect(generationOf(board)).toBe(1000)
  })

  test('gives its own generation to the commands that wait behind it', async () => {
    const board = await farOn()
    board.goTo(200)
    await progressOf(board, 'jump')
    const read = board.getPattern()
    board.clear({ x: -99, y: -99, width: 99, height: 200 })
    await board.goTo(210)
    expect((await read).generation).toBe(200)
    expect(board.getState().timeline).toEqual({ start: 200, end: 210 })
  })
})

test('a step onto a checkpoint still notices that the board has died', async () => {
  raceTheClock(0)
  const board = await at(12, { pattern: 'b2o$2o$bo!', rule: 'HighLife', columns: 20, rows: 20 })
  await board.stepBack()
  await board.step()
  expect(board.getState().settled).toMatchObject({ kind: 'extinct' })
})

describe('during a long jump', () => {
  async function jumping(generations, options = {}) {
    const board = boardWith({ pattern: rle('acorn'), algorithm: 'direct', ...options })
    raceTheClock()
    const jump = board.step(generations).then(() => generationOf(board))
    await progressOf(board, 'jump')
    return { board, jump }
  }

  test.each([
    ['redo', true, (board) => board.redo()],
    ['undo', false, (board) => board.undo()],
    ['goTo', true, (board) => board.goTo(300)],
    ['a refused goTo', true, (board) => board.goTo(-1).catch(() => {})],
    ['step', true, (board) => board.step(0)],
  ])('%s with nothing to do leaves it alone', async (_, history, command) => {
    const { board, jump } = await jumping(300, { history })
    await command(board)
    expect(await jump).toBe(300)
    expect(await cellsOn(board)).toEqual(evolved({ pattern: rle('acorn') }, 300))
  })

  test('a step back counts from its end', async () => {
    const { board } = await jumping(300)
    await board.stepBack()
    expect(generationOf(board)).toBe(299)
  })

  test.each(['reset', 'undo'])(
    '%s does not wait for it, whatever else is waiting',
    async (command) => {
      const { board } = await jumping(1e12, { history: true })
      board.getPattern()
      await board[command]()
      expect(board.getState()).toMatchObject({ generation: 0, progress: null })
    },
  )

  test('the board shows where it stopped, though most frames are skipped', async () => {
    const { board, jump } = await jumping(1e12)
    await new Promise((resolve) => setTimeout(resolve, 20))
    board.pause()
    expect(await jump).toBe((await board.getPattern()).generation)
    expect(board.getState().population).toBe((await board.getPattern()).population)
  })

  test('dispose ends it', async () => {
    const { board, jump } = await jumping(1e12)
    board.dispose()
    expect(await jump).toBeLessThan(1000)
  })
})

describe('when a filling board grows', () => {
  const small = { pattern: rle('glider'), columns: 10, rows: 10 }
  async function grown() {
    const board = boardWith(
      { pattern: rle('glider'), topology: 'torus', keepGrid: false },
      { width: 100, height: 100 },
    )
    const start = await cellsOn(board)
    await board.step(30)
    resize(board, { width: 200, height: 150 })
    await board.step(5)
    return { board, start }
  }

  test('Reset returns to the starting cells, on the larger grid', async () => {
    const { board, start } = await grown()
    await board.reset()
    expect(await cellsOn(board)).toEqual(start)
    expect(board.getState()).toMatchObject({
      generation: 0,
      grid: { columns: 20, rows: 15 },
      timeline: { start: 0, end: 35 },
    })
  })

  test('going back keeps a later choice of grid', async () => {
    const { board } = await grown()
    await board.setGrid({ fill: false })
    await board.reset()
    expect(board.getState()).toMatchObject({ fills: false, generation: 0, grid: { columns: 20 } })
  })

  test('earlier generations are as they were seen, across the old edges', async () => {
    const { board } = await grown()
    await board.goTo(29)
    expect(await cellsOn(board)).toEqual(evolved(small, 29))
  })
})
