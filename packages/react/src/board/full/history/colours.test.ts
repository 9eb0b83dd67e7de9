import { createUniverse, randomSoup } from '@engine/index'
import { expect, test, vi } from 'vitest'
import { casesOf } from '../../../../../engine/test/cases'
import { boardWith, resize } from '../../../../test/boards'
import { BORN, DIED, OLDEST } from '../../../runner/frame'
import { insidesOf } from '../../createBoard'
import { needsRetrace } from './recall'

const pattern = randomSoup({ width: 48, height: 48, seed: 5 })

/** Each cell's past, by following it from the start, and through the cells set at each generation. */
function truePasts({ edits = {}, ...options }, { viewport: { x, y, columns, rows }, generation }) {
  const universe = createUniverse(options)
  const liveCells = () =>
    [...universe.toPattern().cells()]
      .filter((cell) => cell[0] >= x && cell[0] < x + columns && cell[1] >= y && cell[1] < y + rows)
      .map((cell) => (cell[1] - y) * columns + (cell[0] - x))
  let ages = new Map(liveCells().map((at) => [at, 1]))
  let pasts = new Map(ages)
  for (let now = 1; now <= generation; now++) {
    universe.step()
    pasts = new Map([...ages.keys()].map((at) => [at, DIED]))
    ages = new Map(liveCells().map((at) => [at, Math.min(OLDEST, (ages.get(at) ?? 0) + 1)]))
    for (const [at, age] of ages) pasts.set(at, age === 1 ? BORN : age)
    if (!edits[now]) continue
    for (const cell of edits[now]) universe.set(...cell)
    const edited = new Set(liveCells())
    for (const at of ages.keys())
      if (!edited.has(at)) for (const map of [ages, pasts]) map.delete(at)
    for (const at of edited) if (!ages.has(at)) for (const map of [ages, pasts]) map.set(at, 1)
  }
  return Array.from({ length: columns * rows }, (_, at) => pasts.get(at) ?? 0)
}

async function shownPasts(board) {
  const { store } = insidesOf(board)
  await board.getPattern()
  await vi.waitUntil(() => !needsRetrace(store.frame()), { timeout: 30_000 })
  // Trails have tests of their own.
  return [...store.frame().trace.pasts].map((past) => (past > OLDEST && past < BORN ? 0 : past))
}

/** In 'change', all survivors are alike. */
async function expectTrueColours(board, options) {
  const seen = (past) =>
    board.getState().colorMode === 'change' && past <= OLDEST ? Math.min(past, 1) : past
  expect((await shownPasts(board)).map(seen)).toEqual(
    truePasts(options, insidesOf(board).store.frame()).map(seen),
  )
}

const WORLDS = [
  {},
  { algorithm: 'hashlife' },
  { columns: 50, rows: 50 },
  { columns: 520, rows: 520 },
]
const CASES = WORLDS.slice(0, casesOf(WORLDS.length)).flatMap((world) => [
  ['change', world],
  ['age', world],
])

test.each(CASES)(
  "'%s' on %o is true however a generation was reached",
  async (colorMode, world) => {
    const options = { pattern, ...world }
    const board = boardWith({ ...options, colorMode, history: true }, { width: 100, height: 80 })
    await board.getPattern()
    board.setCamera({ zoom: 8 })
    for (const command of [
      () => board.step(3),
      () => board.goTo(160),
      () => board.stepBack(),
      () => Promise.all([board.step(), board.step()]),
      () => board.setCamera({ x: board.getState().camera.x + 30 }),
      () => board.clear().then(board.undo),
      () => board.goTo(20),
      () => board.reset(),
    ]) {
      await command()
      await expectTrueColours(board, options)
    }
  },
)

test('colours are true when they are chosen after a jump, and once a fast run stops', async () => {
  const options = { pattern, columns: 50, rows: 50 }
  const board = boardWith({ ...options, speed: 2000 })
  await board.step(200)
  board.setColorMode('change')
  await expectTrueColours(board, options)
  board.setColorMode('age')
  await expectTrueColours(board, options)
  board.play()
  await vi.waitUntil(() => board.getState().generation > 300, { timeout: 30_000 })
  board.pause()
  await expectTrueColours(board, options)
})

test('cells keep their ages through an edit, and through a return to it', async () => {
  const board = boardWith({ pattern: '2o$2o!', columns: 8, rows: 8, colorMode: 'age' })
  const ages = async () => (await shownPasts(board)).filter((_, at) => at === 0 || at === 27)
  await board.step(20)
  await board.place(0, 0)
  expect(await ages()).toEqual([1, 21])
  await board.step(5)
  await board.reset()
  expect(await ages()).toEqual([1, 21])
})

test.each(CASES)("'%s' on %o looks back through edits", async (colorMode, world) => {
  const board = boardWith({ pattern, ...world, history: true }, { width: 160, height: 120 })
  await board.getPattern()
  board.setCamera({ zoom: 8 })
  const { x, y } = board.getState().camera
  const [left, top] = [Math.floor(x) - 5, Math.floor(y)]
  const row = (dy, state) => Array.from({ length: 10 }, (_, dx) => [left + dx, top + dy, state])
  const edits = { 201: [...row(0, 1), ...row(2, 0)], 206: row(-3, 1) }
  const expectTrue = () => expectTrueColours(board, { pattern, ...world, edits })

  await board.goTo(201)
  await board.setCells(row(0, 1))
  await board.setCells(row(2, 0))
  for (const command of [
    () => board.setColorMode(colorMode),
    () => board.clear({ x: left - 20, y: top - 20, width: 40, height: 40 }).then(board.undo),
    () => board.setCamera({ x: x + 9 }),
    () => board.clear().then(board.undo),
    () => Promise.all([board.step(5), board.setCells(edits[206])]),
    () => board.step(40),
    () => board.reset(),
    () => Promise.all([board.undo(), board.undo(), board.undo(), board.undo()]),
  ]) {
    await command()
    await expectTrue()
  }
})

test('cells keep their ages through a new rule, and through new edges', async () => {
  const board = boardWith({ pattern: '2o$2o!', columns: 8, rows: 8, colorMode: 'age' })
  await board.step(200)
  await board.setCells([0, 1, 2].map((x) => [x, 0, 1]))
  await board.setRule('B36/S23')
  await board.setGrid({ topology: 'bounded' })
  expect(new Set(await shownPasts(board))).toEqual(new Set([0, 1, OLDEST]))
})

test(
  'an edit of a large board remembers no more than one earlier snapshot',
  { tags: 'slow' },
  async () => {
    const board = boardWith({ soup: { seed: 1 }, columns: 4096, rows: 4096 })
    for (const x of [0, 1, 2]) await Promise.all([board.step(), board.place(x, 0)])
    expect(insidesOf(board).document().past).toHaveLength(1)
  },
)

test.each(['change', 'age'])("'%s' is true back past a resize", async (colorMode) => {
  const board = boardWith({ pattern, topology: 'torus', colorMode }, { width: 500, height: 500 })
  await board.step(30)
  resize(board, { width: 600, height: 600 })
  await board.stepBack()
  await board.stepBack()
  await expectTrueColours(board, { pattern, columns: 50, rows: 50 })
})

test("a load takes on none of the last pattern's colours", async () => {
  const board = boardWith({ pattern: 'bo$2bo$3o!', columns: 9, rows: 9, colorMode: 'change' })
  await board.step(20)
  await board.load('#CXRLE Gen=20\n2o$2o!')
  expect(new Set(await shownPasts(board))).toEqual(new Set([0, 21]))
})
