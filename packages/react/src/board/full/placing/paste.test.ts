import { parsePattern, randomSoup } from '@engine/index'
import { expect, test } from 'vitest'
import { boardWith, cellsOn, evolved, rle } from '../../../../test/boards'

const GLIDER = 'bo$2bo$3o!'

test('a paste merges, even turned or on a live cell, where a chosen brush flips', async () => {
  const board = boardWith({ pattern: '2o$2o!' })
  await board.paste('2o$2o!')
  await board.transform('rotate-right')
  await board.place(0, 0)
  await board.place(1, 1)
  expect(board.getState().population).toBe(7)

  await board.load(GLIDER)
  board.setBrush(parsePattern(GLIDER))
  await board.place(0, 0)
  expect(board.getState().population).toBe(0)
})

test('a paste shows where it would land, and says that it leaves its grid behind', async () => {
  const board = boardWith({ columns: 21, rows: 21 })
  await board.paste(`x = 3, y = 3, rule = B3/S23:T8,8\n${GLIDER}`)
  expect(board.getState()).toMatchObject({
    cursor: { x: 9, y: 9 },
    codedWarnings: [{ code: 'grid-differs', message: expect.stringContaining('8×8') }],
  })
})

test('a run opens part of the way through, and goes back to its start', async () => {
  const first = boardWith({ pattern: rle('diehard') })
  await first.step(140)
  const runStart = await first.getText('macrocell', first.getState().runStart)

  const board = boardWith()
  await board.open(await first.getText(), { runStart })
  expect(board.getState()).toMatchObject({ population: 0, timeline: { start: 0, end: 140 } })
  await board.goTo(100)
  expect(await cellsOn(board)).toEqual(evolved({ pattern: rle('diehard') }, 100))
  await expect(board.open('#r 23/36\no!', { runStart })).rejects.toThrow("the pattern's rule")
})

test('runStart is one object for as long as the run lasts, and again after an undo', async () => {
  const board = boardWith({ pattern: GLIDER, history: true })
  await board.step(4)
  const { runStart } = board.getState()
  await board.step(4)
  await board.place(50, 50)
  expect(board.getState().runStart).toMatchObject({ generation: 8, population: 6 })
  await board.undo()
  expect(board.getState().runStart).toBe(runStart)
})

test('a selection that reaches round a torus is identified across its edges', async () => {
  const board = boardWith({ columns: 40, rows: 40 })
  board.setBrush(parsePattern(rle('pulsar')))
  await board.place(34, 12)
  expect(await board.identify({ x: 0, y: 10, width: 40, height: 20 })).toMatchObject({ period: 3 })
})

test('restart drops every edit, as one undo step', async () => {
  const board = boardWith({ pattern: GLIDER, history: true })
  const before = await cellsOn(board)
  await board.place(9, 9)
  await board.step(3)
  await board.restart()
  expect([await cellsOn(board), board.getState().generation]).toEqual([before, 0])
  await board.undo()
  expect(board.getState().generation).toBe(3)
})

test.each(['rotate-right', 'rotate-left', 'flip-horizontal', 'flip-vertical'] as const)(
  'on hexagons, %s keeps what a selection or a brush does',
  async (transform) => {
    const pattern = { ...randomSoup({ width: 9, height: 7, seed: 2 }), rule: 'B2/S34H' }
    const lifeOf = (start) =>
      [1, 2, 5].map((generations) => evolved({ pattern: start }, generations).length)
    const board = boardWith({ pattern })
    const before = await cellsOn(board)
    board.select({ x: -5, y: -5, width: 20, height: 20 })
    await board.transform(transform)
    expect(await cellsOn(board)).not.toEqual(before)
    expect(lifeOf(await board.getPattern())).toEqual(lifeOf(pattern))
    for (let more = transform.startsWith('flip') ? 1 : 5; more > 0; more--)
      await board.transform(transform)
    const { x, y } = board.getState().bounds!
    expect((await cellsOn(board)).map((cell) => [cell[0] - x, cell[1] - y])).toEqual(before)

    board.setBrush(pattern)
    await board.transform(transform)
    expect(lifeOf(board.getState().brush)).toEqual(lifeOf(pattern))
  },
)
