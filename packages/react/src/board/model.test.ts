import { LifeError, parsePattern } from '@engine/index'
import { SimpleStepper } from '@engine/steppers'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { positions, raceTheClock, resize, setOptions } from '../../test/boards'
import { Model, Refusal } from '../../test/model'
import { TracingRunner } from '../runner/tracingRunner'
import { createBoard } from './createBoard'

const cellsOf = (text) => positions(parsePattern(text))
const number = (min, max) => fc.integer({ min, max })
const pattern = fc.constantFrom('bo$2bo$3o!', 'b2o$2o$bo!', '3o!', '2o$2o!', 'bo2bo$o$o3bo$4o!')
const rule = fc.constantFrom('B3/S23', 'B36/S23')
const [place, side] = [number(-1, 9), number(6, 12)]
const region = fc.record({ x: place, y: place, width: number(1, 8), height: number(1, 8) })

/**
 * What each action takes, and how it is put to the board if it is not a command of that name.
 * Loads cut a long jump short by design, and the options and the element's size are read when a
 * command has its turn. So an action can ask for earlier ones of some kind to finish first.
 */
const ACTIONS = {
  step: { args: [number(0, 20)], weight: 5, kind: 'jump' },
  // This many generations are too much for the simple stepper.
  leap: {
    finite: true,
    kind: 'jump',
    board: (board) => board.step(520),
    model: (model) => model.step(520),
  },
  stepBack: { weight: 5, kind: 'jump' },
  goTo: { args: [number(0, 40)], weight: 3, kind: 'jump' },
  reset: { kind: 'jump' },
  undo: { weight: 4, kind: 'jump' },
  redo: { weight: 3, kind: 'jump' },
  clearHistory: {},
  setCells: { args: [fc.array(fc.tuple(place, place, number(0, 1)), { maxLength: 5 })], weight: 2 },
  stamp: {
    args: [pattern, number(0, 5), number(0, 5)],
    board: (board, text, x, y) => (board.setBrush(parsePattern(text)), board.place(x, y)),
    model: (model, text, x, y) => model.stamp(cellsOf(text), x, y),
  },
  move: {
    args: [region.filter(({ x, y }) => x >= 0 && y >= 0), number(-3, 3), number(-3, 3)],
    board: (board, region, dx, dy) => (board.select(region), board.moveSelection(dx, dy)),
  },
  invert: {
    args: [region],
    board: (board, region) => (board.select(region), board.invert()),
  },
  crop: {
    args: [region.filter(({ x, y }) => x < 6 && y < 6 && x >= 0 && y >= 0)],
    board: (board, region) => (board.select(region), board.crop()),
  },
  advance: {
    args: [region, number(0, 5)],
    board: (board, region, generations) => (board.select(region), board.advance(generations)),
  },
  clear: { args: [fc.option(region, { nil: undefined })], kind: 'outside', after: 'jump' },
  load: {
    args: [pattern],
    kind: 'outside',
    after: 'jump',
    model: (model, text) => model.load(cellsOf(text)),
  },
  loadWithRule: {
    args: [pattern, rule],
    kind: 'outside',
    after: 'jump',
    board: (board, text, rule) => board.load(`x = 0, y = 0, rule = ${rule}\n${text}`),
    model: (model, text, rule) => model.load(cellsOf(text), rule),
  },
  open: { args: [pattern], after: 'jump', model: (model, text) => model.open(cellsOf(text)) },
  setRule: { args: [rule] },
  setSize: {
    args: [side, side],
    finite: true,
    board: (board, columns, rows) => board.setGrid({ columns, rows }),
  },
  setEdges: {
    args: [fc.constantFrom('torus', 'bounded', 'infinite')],
    finite: true,
    board: (board, topology) => board.setGrid({ topology }),
  },
  fill: { finite: true, kind: 'outside', board: (board) => board.setGrid({ fill: true }) },
  resize: {
    args: [fc.record({ width: number(60, 160), height: number(60, 160) })],
    weight: 3,
    kind: 'outside',
    after: 'outside',
    board: resize,
  },
  setOptions: {
    args: [
      fc.oneof(
        fc.record({ rule }),
        fc.record({ colorMode: fc.constantFrom('mono', 'age', 'change') }),
        fc.record({ algorithm: fc.constantFrom('auto', 'direct', 'hashlife') }),
      ),
    ],
    weight: 2,
    kind: 'outside',
    after: 'outside',
    board: setOptions,
  },
  setPatternOption: {
    args: [pattern],
    kind: 'outside',
    after: 'outside jump',
    board: (board, text) => setOptions(board, { pattern: text }),
    model: (model, text) => model.setOptions({ pattern: cellsOf(text) }),
  },
  look: { weight: 2, board: () => {}, model: () => {} },
}

const action = fc.oneof(
  ...Object.entries(ACTIONS).map(([name, { args = [], weight = 1 }]) => ({
    weight,
    arbitrary: fc.tuple(fc.constant(name), fc.boolean(), ...args),
  })),
)
const world = fc.constantFrom(
  {},
  { columns: 9, rows: 8 },
  { topology: 'torus' },
  { topology: 'torus', keepGrid: false },
  { topology: 'bounded', keepGrid: false },
)

const pictureOf = (pattern) => ({
  cells: positions(pattern),
  generation: pattern.generation,
  rule: pattern.rule,
  grid: pattern.grid ?? null,
})

const expectedPicture = ({ cells, generation, now: { rule, grid } }) => ({
  cells,
  generation,
  rule,
  grid,
})

async function expectAgreement(board, model) {
  expect(pictureOf(await board.getPattern())).toEqual(expectedPicture(model))
  const { rule, grid, fills, start } = model.now
  expect(board.getState()).toMatchObject({
    generation: model.generation,
    population: model.cells.length,
    rule,
    grid,
    fills,
    timeline: { start },
    canUndo: model.past.length > 0,
    canRedo: model.future.length > 0,
    progress: null,
    error: null,
  })
}

/** Whether the work was refused. Anything else that goes wrong is thrown. */
async function refuses(work, Expected) {
  try {
    await work()
    return false
  } catch (error) {
    if (error instanceof Expected) return true
    throw error
  }
}

async function play(options, text, actions, isAwaited) {
  const size = { width: 80, height: 70 }
  const onEdit = vi.fn()
  const board = createBoard({ ...options, pattern: text, history: true, onEdit })
  const model = new Model({ ...options, pattern: cellsOf(text) }, size)
  resize(board, size)
  await expectAgreement(board, model)

  let pending = []
  const seen = new Map()
  const finishPending = async () => {
    for (const { outcome, expected } of pending) expect(await outcome).toEqual(await expected)
    pending = []
    await expectAgreement(board, model)
    const { revision, generation } = board.getState()
    expect(onEdit).toHaveBeenCalledTimes(revision)
    // While the revision stays, a generation is always the same cells.
    const key = `${revision} ${generation}`
    expect(seen.get(key) ?? expectedPicture(model)).toEqual(expectedPicture(model))
    seen.set(key, expectedPicture(model))
  }
  for (const [name, awaited, ...args] of actions) {
    const { finite, kind, after, ...put } = ACTIONS[name]
    if (finite && !model.now.grid) continue
    if (pending.some((earlier) => earlier.kind && after?.includes(earlier.kind)))
      await finishPending()
    const toBoard = () => (put.board ? put.board(board, ...args) : board[name](...args))
    const toModel = () => (put.model ? put.model(model, ...args) : model[name](...args))
    if (name === 'look') {
      pending.push({
        outcome: board.getPattern().then(pictureOf),
        expected: expectedPicture(model),
      })
    } else {
      const outcome = refuses(toBoard, LifeError)
      pending.push({ kind, outcome, expected: refuses(toModel, Refusal) })
    }
    if (isAwaited(awaited)) await finishPending()
  }
  await finishPending()
  board.dispose()
}

// Under a racing clock every jump is a long one, as it would be on a large board.
const CLOCKS = { 'quick jumps': 0, 'long jumps': 4 }
const PATIENCE = { always: () => true, sometimes: (awaited) => awaited, never: () => false }

test.each(
  Object.keys(CLOCKS).flatMap((clock) => Object.keys(PATIENCE).map((when) => [clock, when])),
)('with %s, and commands %s awaited, a board does what the model does', async (clock, when) => {
  raceTheClock(CLOCKS[clock])
  const actions = fc.array(action, { minLength: 1, maxLength: 40, size: 'max' })
  const spies = [
    vi.spyOn(SimpleStepper.prototype, 'step'),
    vi.spyOn(TracingRunner.prototype, 'advance'),
  ]
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  const paths = new Set()
  await fc.assert(
    fc.asyncProperty(world, pattern, actions, async (...drawn) => {
      await play(...drawn, PATIENCE[when])
      const [simple, kernels] = spies.map((spy) => spy.mock.lastCall && spy.mockClear())
      if (simple) paths.add(kernels ? 'promoted' : 'simple')
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: 60 },
  )
  // Browsers take both of these paths, so the random commands must keep meeting them.
  expect(paths).toEqual(new Set(['simple', 'promoted']))
})
