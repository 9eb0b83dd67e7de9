import { createUniverse, randomSoup } from '@engine/index'
import { expect, test, vi } from 'vitest'
import { boardWith, resize } from '../../../test/boards'
import { BORN, DIED, OLDEST } from '../../runner/frame'
import { insidesOf } from '../createBoard'

const pattern = randomSoup({ width: 48, height: 48, seed: 5 })

/** Each cell's past, by following it from the start. In 'change', all survivors are alike. */
function truePasts(options, { viewport: { x, y, columns, rows }, generation }) {
  const universe = createUniverse(options)
  const cells = () =>
    Array.from({ length: columns * rows }, (_, at) =>
      universe.get(x + (at % columns), y + Math.floor(at / columns)),
    )
  let ages = cells()
  let pasts = ages
  for (let done = 0; done < generation; done++) {
    universe.step()
    const before = ages
    ages = cells().map((alive, at) => alive && Math.min(OLDEST, before[at] + 1))
    pasts = ages.map((age, at) => (age === 1 ? BORN : !age && before[at] ? DIED : age))
  }
  return pasts
}

async function expectTrueColours(board, options) {
  const { screen } = insidesOf(board)
  await board.getPattern()
  await vi.waitUntil(() => screen.frame.trace.depth >= screen.frame.depth, { timeout: 30_000 })
  const seen = (past) =>
    board.getState().colorMode === 'change' && past <= OLDEST ? Math.min(past, 1) : past
  expect([...screen.frame.trace.pasts].map(seen)).toEqual(
    truePasts(options, screen.frame).map(seen),
  )
}

const WORLDS = [
  {},
  { algorithm: 'hashlife' },
  { columns: 50, rows: 50 },
  { columns: 520, rows: 520 },
]

test.each(['change', 'age'].flatMap((colorMode) => WORLDS.map((world) => [colorMode, world])))(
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
  const ages = () => [27, 0].map((at) => insidesOf(board).screen.frame.trace.pasts[at])
  await board.step(20)
  await board.place(0, 0)
  expect(ages()).toEqual([21, 1])
  await board.step(5)
  await board.reset()
  expect(ages()).toEqual([21, 1])
})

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
  expect(new Set(insidesOf(board).screen.frame.trace.pasts)).toEqual(new Set([0, 21]))
})
