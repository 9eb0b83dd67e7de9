import { createPattern, createUniverse, formatPattern, transformPattern } from '@engine/index'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import answers from '../../../engine/test/lifeViewerAnswers.json'
import { boardWith, cellsOn } from '../../test/boards'
import { imagesOf } from './core/document/symmetry'
import { createBoard, insidesOf } from './createBoard'

const CRITTERS = 'M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0'
const MIXER = 'M0,8,4,15,2,15,0,6,1,0,15,9,15,9,6,15'
/** Each treats all turns and mirror images alike, so only a change of parity gives a pattern another future. */
const RULES = [
  'B2o/S2m34H',
  'B34/S345L',
  'R1,C2,S3-5,B3-4,NL',
  'B3/S23|B24/S3',
  'B34/S345L|B2/S2L',
  CRITTERS,
  MIXER,
  `${MIXER}|M0,8,4,3,2,5,9,0,1,6,10,0,12,0,0,15`,
]
const AHEAD = 4

/** What a pattern does next, in figures that no turn or move changes. */
function futureOf(pattern, skip = 0) {
  const universe = createUniverse({ pattern })
  universe.step(skip)
  const future = Array.from({ length: AHEAD }, () => {
    const before = new Set([...universe.toPattern().cells()].map(String))
    universe.step()
    const after = [...universe.toPattern().cells()]
    return [after.length, after.filter((cell) => before.has(String(cell))).length]
  })
  universe.dispose()
  return future
}

const small = fc.integer({ min: -3, max: 3 })
const cell = fc.tuple(fc.nat(5), fc.nat(4))
const turn = fc.constantFrom('rotate-right', 'rotate-left', 'flip-horizontal', 'flip-vertical')
const side = fc.integer({ min: 60, max: 67 })
const selectAll = (board) => board.select(board.getState().bounds)

/** Puts the cells in hand, as a user does, and gives the text that the clipboard got. */
async function cut(board) {
  let text
  vi.stubGlobal('navigator', { clipboard: { writeText: async (given) => (text = given) } })
  selectAll(board)
  await board.cut()
  return text
}

/** Each changes a board, and may say by how many generations the pattern has moved on. */
const action = fc.oneof(
  fc.constant(async function step(board) {
    await board.step()
    return 1
  }),
  fc.tuple(small, small).map(
    ([dx, dy]) =>
      async function move(board) {
        selectAll(board)
        await board.moveSelection(dx, dy)
      },
  ),
  turn.map(
    (kind) =>
      async function turnSelection(board) {
        selectAll(board)
        await board.transform(kind)
      },
  ),
  fc.constantFrom('rle', 'macrocell').map(
    (format) =>
      async function save(board) {
        await board.open(await board.getText(format))
      },
  ),
  fc.constant(async function centre(board) {
    const { grid } = board.getState()
    const pattern = await board.getPattern()
    if (grid) await board.setGrid({ columns: grid.columns + 2 })
    await board.load({ ...pattern, grid: undefined })
  }),
  fc.tuple(fc.constantFrom('torus', 'bounded'), side, side).map(
    ([topology, columns, rows]) =>
      async function resize(board) {
        const { bounds } = board.getState()
        board.setCamera({ x: bounds.x, y: bounds.y })
        await board.setGrid({ topology, columns, rows, recentre: true })
      },
  ),
  fc.tuple(small, small, fc.option(turn), fc.boolean()).map(
    ([dx, dy, kind, waits]) =>
      async function paste(board) {
        const { bounds, rule } = board.getState()
        const text = await cut(board)
        if (waits) await board.step()
        await board.paste(text)
        if (kind) await board.transform(kind)
        await board.place(bounds.x + dx, bounds.y + dy)
        board.setBrush(null)
        return Number(waits && (rule.includes('|') || rule === CRITTERS))
      },
  ),
)

test.each(RULES)('under %s, no edit, save or resize changes what a pattern does', async (rule) => {
  onTestFinished(() => void vi.unstubAllGlobals())
  const cells = fc.uniqueArray(cell, { minLength: 12, maxLength: 20, selector: String })
  const property = fc.asyncProperty(
    cells,
    fc.array(action, { minLength: 6, maxLength: 6 }),
    async (cells, actions) => {
      const [start, board] = [createPattern({ cells, rule }), createBoard()]
      try {
        await board.open(start)
        let age = 0
        for (const act of actions) {
          if (board.getState().population === 0) return
          age += (await act(board)) ?? 0
          expect(futureOf(await board.getPattern()), act.name).toEqual(futureOf(start, age))
        }
      } finally {
        board.dispose()
      }
    },
  )
  await fc.assert(property, { seed: 28, numRuns: 8, endOnFailure: true })
})

test.each(RULES.slice(1))('under %s, a turned pattern and a plain file run the same', (rule) => {
  const cells = fc.uniqueArray(cell, { minLength: 12, selector: String })
  const property = fc.property(cells, small, small, turn, (cells, dx, dy, kind) => {
    const start = createPattern({ cells: cells.map(([x, y]) => [x + dx, y + dy]), rule })
    expect(futureOf(transformPattern(start, kind))).toEqual(futureOf(start))
    for (const format of ['plaintext', 'life106'])
      expect(futureOf(formatPattern(start, format))).toEqual(futureOf(start))
  })
  fc.assert(property, { seed: 28, numRuns: 3 })
})

const SYMMETRIES = ['mirror-x', 'mirror-y', 'mirror-both', 'rotate-2', 'rotate-4']

test.each(['B34/S345L', MIXER])(
  'under %s, what is drawn with a symmetry keeps it',
  async (rule) => {
    for (const symmetry of SYMMETRIES) {
      for (const size of [{}, { columns: 30, rows: 32 }, { columns: 31, rows: 29 }]) {
        const board = boardWith({
          defaultRule: rule,
          symmetry,
          ...size,
          ...(size.rows && { topology: 'bounded' }),
        })
        await board.step()
        const images = ([x, y]) => imagesOf({ x, y }, board.getState()).map(({ x, y }) => [x, y])
        const drawn = [
          [11, 11],
          [12, 11],
          [13, 11],
          [12, 12],
          [13, 13],
        ]
        await board.setCells(drawn.flatMap(images).map(([x, y]) => [x, y, 1]))
        await board.step(3)
        const cells = await cellsOn(board)
        expect(cells.length).toBeGreaterThan(0)
        expect(new Set(cells.flatMap(images).map(String))).toEqual(new Set(cells.map(String)))
      }
    }
  },
)

test.each(['B34/S345L', MIXER])('under %s, a symmetric soup stays symmetric', async (rule) => {
  for (const [symmetry, size] of [
    ['mirror-x', 7],
    ['mirror-x', 8],
    ['mirror-y', 7],
    ['mirror-y', 8],
  ]) {
    const board = boardWith({ defaultRule: rule })
    await board.randomize({ region: { x: 1, y: 0, width: size, height: size }, symmetry, seed: 1 })
    await board.step(3)
    const [cells, { x, y, width, height }] = [await cellsOn(board), board.getState().bounds]
    const image = ([across, down]) =>
      symmetry === 'mirror-x'
        ? [2 * x + width - 1 - across, down]
        : [across, 2 * y + height - 1 - down]
    expect(new Set(cells.map(image).map(String))).toEqual(new Set(cells.map(String)))
  }
})

test('a nudge of one cell goes two, the way that it was meant, or nowhere at an edge', async () => {
  for (const rule of ['B45/S34L', CRITTERS]) {
    const board = boardWith({ pattern: `x = 6, y = 6, rule = ${rule}:P6,6\n2$2b2o!` })
    await board.step(0)
    const [{ x, y }] = [(await board.getPattern()).bounds]
    selectAll(board)
    const places = []
    for (const nudge of [
      [-1, 0],
      [-1, 0],
      [0, -1],
      [1, 0],
      [0, 1],
    ]) {
      await board.moveSelection(...nudge)
      places.push([board.getState().bounds.x - x, board.getState().bounds.y - y])
    }
    expect(places).toEqual([
      [-2, 0],
      [-2, 0],
      [-2, -2],
      [0, -2],
      [0, 0],
    ])
  }
})

test('a flip that would change the parity of a full row of triangles is refused, with that reason', async () => {
  const board = boardWith({ pattern: 'x = 4, y = 4, rule = B45/S34L:T4,4\n2obo$o$o$o!' })
  await board.step(0)
  selectAll(board)
  await expect(board.transform('flip-horizontal')).rejects.toThrow('move by a cell to run the same')
})

test('a board that fills its element has even sides, and rows as tall as a triangle', async () => {
  const board = boardWith({ defaultRule: 'B45/S34L', topology: 'torus', cellSize: 10 })
  insidesOf(board).resize({ width: 315, height: 200 })
  await expect.poll(board.getState).toMatchObject({ grid: { columns: 30, rows: 10 }, warnings: [] })
})

test('an empty board goes on filling its element under each rule, with no warning', async () => {
  const board = boardWith({ topology: 'torus', cellSize: 10 })
  insidesOf(board).resize({ width: 315, height: 215 })
  await expect.poll(board.getState).toMatchObject({ grid: { columns: 31, rows: 21 } })
  for (const [rule, columns, rows] of [
    ['B45/S34L', 30, 12],
    [CRITTERS, 30, 20],
    ['Life', 31, 21],
  ]) {
    await board.setRule(rule)
    expect(board.getState()).toMatchObject({ grid: { columns, rows }, fills: true, warnings: [] })
  }
})

test.each(answers)(
  "a board has LifeViewer's populations under $rule, going forward and back",
  async ({ text, populations }) => {
    const board = boardWith({
      pattern: text,
      columns: 71,
      rows: 73,
      topology: 'bounded',
      history: true,
    })
    for (const generation of [12, 5, 1, 0]) {
      await board.goTo(generation)
      expect(board.getState().population).toBe(populations[generation])
    }
  },
)

test('a board whose cells neither half of its rule changes is still', async () => {
  const board = boardWith({ pattern: 'x = 2, y = 2, rule = B3/S23|B36/S23\n2o$2o!' })
  await board.step(9)
  await expect.poll(() => board.getState().settled).toEqual({ kind: 'still', period: 1, since: 0 })
})

test('under an odd Wolfram rule, a brush keeps to even rows in any generation', async () => {
  const board = boardWith({ defaultRule: 'W45' })
  await board.step()
  await board.paste('x = 2, y = 1, rule = W45\n2o!')
  await board.place(3, 3)
  expect((await board.getPattern()).bounds).toMatchObject({ x: 3, y: 4 })
})
