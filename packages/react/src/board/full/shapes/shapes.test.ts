import { LATTICES } from '@engine/topology'
import { expect, test, vi } from 'vitest'
import { boardWith, cellsOn } from '../../../../test/boards'
import { activate } from '../../../input/gesture'
import { flood } from './flood'
import { previewOf } from './shape'

const SMALL = { columns: 6, rows: 5 }
const VIEW = { width: 200, height: 200 }

/** A board that holds a picture, whose rows are parted by spaces. */
async function boardOf(picture, options = {}) {
  const board = boardWith(options, VIEW)
  const cells = picture
    .split(' ')
    .flatMap((row, y) => [...row].map((mark, x) => [x, y, mark === '.' ? 0 : +mark || 1]))
  await board.setCells(cells)
  await board.clearHistory()
  return board
}

async function pictureOf(board, { columns, rows } = SMALL) {
  const grid = Array.from({ length: rows }, () => Array(columns).fill('.'))
  for (const [x, y, state] of (await board.getPattern()).cells())
    grid[y][x] = state > 1 ? state : 'O'
  return grid.map((row) => row.join('')).join(' ')
}

function use(board, tool, ...cells) {
  board.setTool(tool)
  for (const [x, y] of cells) activate(board, { x, y })
}

test.each([
  ['line', 'O..... .OO... ...OO. .....O ......'],
  ['box', 'OOOOOO O....O O....O OOOOOO ......'],
])(
  'a %s goes between two clicks, as its preview showed, and is one undo step',
  async (tool, picture) => {
    const board = await boardOf('.', SMALL)
    use(board, tool, [5, 3])
    const span = { from: { x: 5, y: 3 }, to: { x: 0, y: 0 } }
    const preview = previewOf({ ...board.getState(), span }, {})
    expect(await cellsOn(board)).toEqual([])
    activate(board, span.to)
    expect(await pictureOf(board)).toBe(picture)
    expect(new Set(preview.map(({ x, y }) => `${x},${y}`))).toEqual(
      new Set((await cellsOn(board)).map(String)),
    )
    await board.undo()
    expect(board.getState()).toMatchObject({ population: 0, canUndo: false, span: null })
  },
)

const DIAMOND = '..O... .O.O.. O...O. .O.O.. ..O...'

test.each([
  {},
  SMALL,
  { ...SMALL, topology: 'bounded' },
  { ...SMALL, topology: 'klein' },
  { rule: 'B3/S23:T0,5' },
])('a fill stays within diagonal walls, and outside them is refused, with %o', async (world) => {
  const board = await boardOf(DIAMOND, world)
  use(board, 'fill', [5, 0])
  expect(await pictureOf(board)).toBe(DIAMOND)
  expect(board.getState()).toMatchObject({
    canUndo: false,
    error: { message: expect.stringMatching('not enclosed') },
  })
  use(board, 'fill', [2, 2])
  expect(await pictureOf(board)).toBe('..O... .OOO.. OOOOO. .OOO.. ..O...')
  expect(board.getState().error).toBeNull()
  await board.undo()
  expect(await pictureOf(board)).toBe(DIAMOND)
})

test('a fill follows joined edges, and a dead edge is no wall', async () => {
  const picture = '...... OO..OO .O..O. OO..OO ......'
  for (const [topology, middle] of [
    ['torus', 'OO..OO'],
    ['bounded', '.O..O.'],
  ]) {
    const board = await boardOf(picture, { ...SMALL, topology })
    use(board, 'fill', [0, 2])
    expect((await pictureOf(board)).split(' ')[2]).toBe(middle)
  }
})

test('a fill of hexagons leaks between the cells that touch only there', async () => {
  for (const [picture, population] of [
    ['OO. O.O .OO', 7],
    ['.OO O.O OO.', 6],
  ]) {
    const board = await boardOf(picture, { rule: 'B2/S34H' })
    use(board, 'fill', [1, 1])
    expect(await cellsOn(board)).toHaveLength(population)
  }
})

test('a fill draws the picked state over any other', async () => {
  const board = await boardOf('OOO O.O OOO', { rule: '/2/3' })
  board.setDrawState(2)
  use(board, 'fill', [1, 1], [0, 0])
  expect(await pictureOf(board, { columns: 3, rows: 3 })).toBe('222 222 222')
})

test('a fill may cover its limit, and no more', () => {
  const stateAt = (x, y) => Number(Math.max(Math.abs(x), Math.abs(y)) > 2)
  expect(() => [...flood({ x: 0, y: 0 }, stateAt, LATTICES.square, 25)]).not.toThrow()
  expect(() => [...flood({ x: 0, y: 0 }, stateAt, LATTICES.square, 24)]).toThrow('At most 24 cells')
})

test.each([
  ['mirror-x', '.O.O. ..... ..... ..... .....'],
  ['mirror-y', '.O... ..... ..... ..... .O...'],
  ['mirror-both', '.O.O. ..... ..... ..... .O.O.'],
  ['rotate-2', '.O... ..... ..... ..... ...O.'],
  ['rotate-4', '.O... ....O ..... O.... ...O.'],
])('%s repeats a click, and a second takes all of it away', async (symmetry, picture) => {
  const size = { columns: 5, rows: 5 }
  const board = await boardOf('.', { ...size, symmetry })
  use(board, 'draw', [1, 0])
  expect(await pictureOf(board, size)).toBe(picture)
  use(board, 'draw', [1, 0])
  expect(await cellsOn(board)).toEqual([])
})

test.each([
  [
    {},
    'rotate-4',
    [
      [1, -2],
      [-2, -1],
      [2, 1],
      [-1, 2],
    ],
  ],
  [
    SMALL,
    'mirror-x',
    [
      [2, 1],
      [3, 1],
    ],
  ],
  [
    SMALL,
    'rotate-4',
    [
      [2, 1],
      [1, 2],
      [3, 2],
      [2, 3],
    ],
  ],
  [
    { rule: 'B2/S34H' },
    'mirror-both',
    [
      [-2, -1],
      [1, -1],
      [-1, 1],
      [2, 1],
    ],
  ],
])('with %o, %s is about the centre', async (world, symmetry, cells) => {
  const board = await boardOf('.', world)
  board.setSymmetry(symmetry)
  use(board, 'line', [2, 1], [2, 1])
  expect(await cellsOn(board)).toEqual(cells)
})

test('shapes and their images skip locked cells, tell the host, and keep off a read-only board', async () => {
  const onCellsChange = vi.fn()
  const board = boardWith({
    ...SMALL,
    symmetry: 'mirror-y',
    canEdit: (x, y) => x + y !== 1 && x + y !== 4,
    onCellsChange,
  })
  use(board, 'line', [0, 0], [2, 0])
  expect(await pictureOf(board)).toBe('O.O... ...... ...... ...... .OO...')
  expect(onCellsChange).toHaveBeenCalledOnce()

  const readOnly = boardWith({ readOnly: true })
  use(readOnly, 'box', [0, 0], [3, 3])
  expect(await cellsOn(readOnly)).toEqual([])
})

test('invert and crop keep the selection, and invert has a limit', async () => {
  const board = await boardOf('O2..O', { rule: '/2/3' })
  const selection = { x: 1, y: 0, width: 2, height: 2 }
  board.select(selection)
  await board.invert()
  expect(await pictureOf(board, { columns: 5, rows: 2 })).toBe('O.O.O .OO..')
  await board.crop()
  expect(await pictureOf(board, { columns: 5, rows: 2 })).toBe('..O.. .OO..')
  expect(board.getState().selection).toEqual(selection)
  board.select({ x: 0, y: 0, width: 4097, height: 4096 })
  await expect(board.invert()).rejects.toMatchObject({ code: 'limit' })
})

test('a double click fills once', async () => {
  const board = await boardOf('OOO O.O OOO', SMALL)
  use(board, 'fill', [1, 1], [1, 1])
  expect(await pictureOf(board)).toBe('OOO... OOO... OOO... ...... ......')
})
