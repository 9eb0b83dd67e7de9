import { cellAt, CellWriter, finish, stretchAt, unwrapPattern } from '@engine/pattern'
import { LATTICES, wrapCell } from '@engine/topology'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { boardWith, cellsOn } from '../../../../test/boards'
import { activate } from '../../../input/gesture'
import { gridOf } from '../../core/store/selectors'
import { flood } from './flood'
import { previewOf, shapeOf } from './shape'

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

const surfaceOf = (board, tree) => ({
  ...board.getState(),
  tool: 'fill',
  bounds: tree.bounds,
  cellAt: (x, y) => cellAt(tree, x, y),
  stretchAt: (x, y, step) => stretchAt(tree, x, y, step),
})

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
  const ground = { stateAt, stretchAt: () => 1 }
  expect(() => [...flood({ x: 0, y: 0 }, ground, LATTICES.square, 25)]).not.toThrow()
  expect(() => [...flood({ x: 0, y: 0 }, ground, LATTICES.square, 24)]).toThrow('At most 24 cells')
})

test('a fill past the limit is refused after a few looks a row, and changes nothing', async () => {
  const board = boardWith({ pattern: `5000o$${'o4998bo$'.repeat(4998)}5000o!` }, VIEW)
  const { tree } = unwrapPattern(await board.getPattern())
  const cell = { x: tree.bounds.x + 100, y: tree.bounds.y + 100 }
  let looks = 0
  const counted = { ...surfaceOf(board, tree), cellAt: (x, y) => (looks++, cellAt(tree, x, y)) }
  expect(() => finish(shapeOf(counted, { from: cell, to: cell }))).toThrow('At most 16,777,216')
  expect(looks).toBeLessThan(40 * 5000)

  use(board, 'fill', [cell.x, cell.y])
  expect((await board.getPattern()).population).toBe(4 * 4999)
  expect(board.getState().error).toMatchObject({ code: 'limit' })
})

test.each([
  '',
  ':T40,36',
  ':T40+7,36',
  ':K40*,36',
  ':K40,36*',
  ':C40,36',
  ':S36',
  ':P40,36',
  ':T40,0',
])('a fill that leaps along rows finds what one that creeps does, on "%s"', async (suffix) => {
  const board = boardWith({ rule: `/2/3${suffix}` }, VIEW)
  const place = fc.tuple(fc.nat(35), fc.nat(35))
  const box = fc.tuple(place, fc.nat(30), fc.nat(30), fc.constantFrom(0, 1, 2))
  let filled = 0
  for (const [boxes, [x, y]] of fc.sample(fc.tuple(fc.array(box), place), {
    seed: 1,
    numRuns: 60,
  })) {
    const writer = new CellWriter()
    const grid = gridOf(board.getState())
    const states = new Map()
    for (const [[left, top], width, height, state] of boxes)
      for (let row = top; row <= top + height; row++)
        for (let column = left; column <= left + width; column++) {
          const isWall = [left, left + width].includes(column) || [top, top + height].includes(row)
          states.set(JSON.stringify(wrapCell(grid, column, row)), isWall ? 1 : state)
        }
    for (const [key, state] of states) {
      const cell = JSON.parse(key)
      if (cell && state) writer.run(cell.x, cell.y, 1, state)
    }
    const leaping = { ...surfaceOf(board, writer.finish()), drawState: 3 }
    const [leapt, crept] = [leaping, { ...leaping, stretchAt: undefined }].map((surface) => {
      try {
        return finish(shapeOf(surface, { from: { x, y }, to: { x, y } }))
      } catch (error) {
        return error.message
      }
    })
    expect(leapt).toEqual(crept)
    if (Array.isArray(leapt)) filled++
  }
  expect(filled).toBeGreaterThan(5)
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
