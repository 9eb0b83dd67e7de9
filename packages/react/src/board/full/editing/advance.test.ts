import { parsePattern } from '@engine/index'
import { expect, test } from 'vitest'
import { boardWith, cellsOn, evolved, positions, rle } from '../../../../test/boards'

const GLIDER = 'bo$2bo$3o!'
const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy])

async function selected(options) {
  const board = boardWith(options)
  board.select((await board.getPattern()).bounds)
  return board
}

test.each([1, 2, 3, 4, 9, 4000])(
  'a brush advanced by %i lands where it would have flown',
  async (n) => {
    const board = boardWith()
    board.setBrush(parsePattern(GLIDER))
    await board.advance(n)
    await board.place(10, 20)
    expect(await cellsOn(board)).toEqual(moved(evolved({ pattern: GLIDER }, n), 10, 20))
  },
)

test.each([1, 4, 7])('a brush taken back by %i runs into its first place', async (n) => {
  const board = boardWith()
  board.setBrush(parsePattern(GLIDER))
  for (let press = 0; press < n; press++) await board.advance(-1)
  await board.place(0, 0)
  await board.step(n)
  expect(await cellsOn(board)).toEqual(positions(parsePattern(GLIDER)))
})

test('a brush keeps its name and comes into view, and a new one starts under the pointer', async () => {
  const board = boardWith()
  board.setBrush({ ...parsePattern(GLIDER), name: 'Glider' })
  await board.advance(4)
  expect(board.getState()).toMatchObject({ brush: { name: 'Glider' }, brushOffset: { x: 1, y: 1 } })
  expect(board.getState().cursor).not.toBeNull()
  board.setBrush(parsePattern(GLIDER))
  expect(board.getState().brushOffset).toEqual({ x: 0, y: 0 })
})

test('a selection runs alone, passes over other cells, and is one undo step each time', async () => {
  const board = await selected({ pattern: GLIDER })
  const block = [
    [5, 5],
    [6, 5],
    [5, 6],
    [6, 6],
  ]
  await board.setCells(block.map(([x, y]) => [x, y, 1]))
  const before = await cellsOn(board)
  await board.advance(16)
  await board.advance(24)
  expect(await cellsOn(board)).toEqual([...block, ...evolved({ pattern: GLIDER }, 40)])
  expect(board.getState()).toMatchObject({ generation: 0, selection: { x: 10, y: 10, width: 3 } })
  await board.undo()
  await board.undo()
  expect(await cellsOn(board)).toEqual(before)
})

test.each([
  { topology: 'torus', columns: 12, rows: 10 },
  { topology: 'klein', columns: 12, rows: 10 },
  { rule: 'B3/S23:T0,10' },
  { rule: 'LifeHistory' },
  { rule: 'B2/S34H' },
  { rule: '/2/3' },
])('a selection runs as the board would, with %o', async (world) => {
  const board = await selected({ pattern: GLIDER, ...world })
  await board.advance(30)
  expect(await cellsOn(board)).toEqual(evolved({ pattern: GLIDER, ...world }, 30))
})

test.each([
  [GLIDER, { topology: 'torus', columns: 12, rows: 10 }],
  [GLIDER, { topology: 'klein', columns: 12, rows: 10 }],
  [rle('pulsar'), {}],
])('what went backward runs forward to where it was (%#)', async (pattern, world) => {
  const board = await selected({ pattern, ...world })
  const before = await cellsOn(board)
  await board.advance(-29)
  expect(await cellsOn(board)).not.toEqual(before)
  await board.step(29)
  expect(await cellsOn(board)).toEqual(before)
})

test('a rule that alternates goes two generations at a time', async () => {
  const world = { pattern: GLIDER, rule: 'B03/S23' }
  const board = await selected(world)
  await board.advance(1)
  expect(await cellsOn(board)).toEqual(evolved(world, 2))
})

test.each([
  ['2o$o!', {}, -1, /Only a still life, an oscillator or a spaceship/],
  [GLIDER, { topology: 'bounded', columns: 12, rows: 12 }, -40, /off the board/],
  [GLIDER, {}, 0.5, /whole number/],
])('a refusal says why, and changes nothing (%#)', async (pattern, world, n, message) => {
  const board = await selected({ pattern, ...world })
  const before = await cellsOn(board)
  await expect(board.advance(n)).rejects.toThrow(message)
  expect(await cellsOn(board)).toEqual(before)
})

test('a brush that would die out stays in hand', async () => {
  const board = boardWith()
  board.setBrush(parsePattern('2o!'))
  await expect(board.advance(1)).rejects.toThrow('would have died out')
  expect(board.getState().brush?.population).toBe(2)
})

test('a brush of more than 2^24 cells is refused, and stays in hand', async () => {
  const board = boardWith()
  board.setBrush(parsePattern(`${'4097o$'.repeat(4096)}!`))
  await expect(board.advance(1)).rejects.toThrow('At most 16,777,216 cells can be advanced.')
  expect(board.getState().brush?.population).toBe(4097 * 4096)
})

test('a selection that crosses a joined edge is let go, and takes in nothing else', async () => {
  const board = boardWith({
    pattern: 'x = 20, y = 20, rule = B3/S23:T20,20\n5$8b2o$8b2o7b3o$19bo$18bo!',
  })
  board.select({ x: 17, y: 6, width: 3, height: 3 })
  await board.advance(3)
  expect(board.getState()).toMatchObject({ selection: null, population: 9 })
})
