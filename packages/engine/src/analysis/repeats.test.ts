import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { createUniverse, randomSoup } from '..'
import { catalog } from '../catalog'
import { toPatternData } from '../formats/toPatternData'
import { resolvePattern } from '../rules/resolvePattern'
import { createDirectStepper } from '../steppers/createDirectStepper'
import { createStepper } from '../steppers/createStepper'
import { Simulation } from '../steppers/simulation'
import { RepeatWatcher } from './repeats'

const rle = (id) => catalog.find((entry) => entry.id === id)!.rle
const simulate = (pattern, options = {}, factory = createDirectStepper) =>
  new Simulation(resolvePattern(toPatternData(pattern), options), factory, options)

function after(pattern, generations, options = {}) {
  const universe = createUniverse({ pattern, ...options })
  universe.step(generations)
  return universe.toPattern()
}

function jump(simulation, target, watcher = new RepeatWatcher(simulation, simulation.snapshot())) {
  while (simulation.generation < target) watcher.advance(target - simulation.generation, Infinity)
  return watcher.settled
}
function settle(simulation, stride, deadline = () => Infinity) {
  const watcher = new RepeatWatcher(simulation, simulation.snapshot())
  for (let calls = 0; calls < 1e5 && !watcher.settled; calls++) watcher.advance(stride, deadline())
  return watcher.settled
}

test.each([
  ['blinker', {}, { kind: 'periodic', period: 2, since: 0 }],
  ['glider', { columns: 8, rows: 8 }, { kind: 'periodic', period: 32, since: 0 }],
  ['glider', { columns: 1024, rows: 32 }, { kind: 'periodic', period: 4096, since: 0 }],
  ['cheshire-cat', {}, { kind: 'still', period: 1, since: 7 }],
  ['diehard', {}, { kind: 'extinct', period: 1, since: 130 }],
  ['pi-heptomino', {}, { kind: 'periodic', period: 2, since: 173 }],
])('%s on %o, at any speed', (id, options, expected) => {
  for (const stride of [1, 7, 2 ** 20])
    expect(settle(simulate(rle(id), options), stride)).toEqual(expected)
  expect(settle(simulate(rle(id), options), 100, () => performance.now() + 0.05)).toEqual(expected)
})

test('a slow run notices stillness on the first repeat', () => {
  const simulation = simulate(rle('cheshire-cat'))
  settle(simulation, 1)
  expect(simulation.generation).toBe(8)
})

test('HashLife finds exactly when a board fell still', () => {
  const simulation = simulate(rle('diehard'), { algorithm: 'hashlife' }, createStepper)
  expect(settle(simulation, 2 ** 30)).toEqual({ kind: 'extinct', period: 1, since: 130 })
})

test('a cycle that begins after many windows and leaps is placed exactly', { tags: 'slow' }, () => {
  // The glider meets the far corner of the board, and turns into a block.
  const text = (side) => `x = ${side}, y = ${side}, rule = B3/S23:P${side},${side}\nbo$2bo$3o!`
  const small = settle(simulate(text(20)), 1)
  expect(settle(simulate(text(2200)), 5000)).toEqual({ ...small, since: small.since + 4 * 2180 })
})

test('agrees with remembering every generation', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 3, max: 14 }),
      fc.integer({ min: 1, max: 50 }),
      (seed, side, stride) => {
        const options = {
          pattern: randomSoup({ width: side, height: side, seed }),
          columns: side,
          rows: side,
        }
        const universe = createUniverse(options)
        const seen = new Map()
        const key = () => [...universe.toPattern().cells()].join()
        for (; !seen.has(key()); universe.step()) seen.set(key(), universe.generation)
        const since = seen.get(key())
        expect(settle(simulate(options.pattern, options), stride)).toMatchObject({
          since,
          period: universe.generation - since,
        })
      },
    ),
    { seed: 7, numRuns: 40 },
  )
})

test('a settled board skips whole cycles, and lands on the right phase', () => {
  const simulation = simulate(rle('glider'), { columns: 8, rows: 8 })
  const watcher = new RepeatWatcher(simulation, simulation.snapshot())
  while (simulation.generation < 32e12 + 5)
    watcher.advance(32e12 + 5 - simulation.generation, Infinity)
  expect(simulation.snapshot().tree.bounds).toEqual(
    after(rle('glider'), 5, { columns: 8, rows: 8 }).bounds,
  )
})

test.each([
  ['pi-heptomino', 210, { period: 2, since: 173 }],
  ['pulsar', 1000, { period: 3, since: 0 }],
  ['pentadecathlon', 1001, { period: 15, since: 0 }],
  ['queen-bee-shuttle', 999, { period: 30, since: 0 }],
  ['twin-bees-shuttle', 1000, { period: 46, since: 0 }],
])('%s has settled on arrival at %i', (id, target, expected) => {
  expect(jump(simulate(rle(id)), target)).toMatchObject(expected)
})

test.each([
  ['pi-heptomino', { period: 2, since: 173 }],
  ['pulsar', { period: 3, since: 0 }],
  ['queen-bee-shuttle', { period: 30, since: 0 }],
])('HashLife finds the cycle of %s, in a jump or in single steps', (id, expected) => {
  const start = () => simulate(rle(id), { algorithm: 'hashlife' }, createStepper)
  expect(jump(start(), 1e6)).toMatchObject(expected)
  expect(settle(start(), 1)).toMatchObject(expected)
})

test.each(['direct', 'hashlife'])('a long jump on %s is made in long strides', (algorithm) => {
  const simulation = simulate(rle('glider'), { algorithm }, createStepper)
  const advance = vi.spyOn(simulation, 'advance')
  expect(jump(simulation, 100_000)).toBeNull()
  expect(advance.mock.calls.length).toBeLessThan(algorithm === 'direct' ? 2000 : 35)
})

test('a period that is too long is never reported, and the jump still arrives', () => {
  const grid = { columns: 2048, rows: 16 }
  const simulation = simulate(rle('glider'), grid)
  expect(jump(simulation, 40_001)).toBeNull()
  expect(simulation.snapshot().tree.bounds).toEqual(after(rle('glider'), 40_001, grid).bounds)
})

test.each([100, 1100, 1190])('the search for since starts from cells kept at %i', (kept) => {
  const simulation = simulate('x = 300, y = 300, rule = B3/S23:P300,300\nbo$2bo$3o!')
  const watcher = new RepeatWatcher(simulation, simulation.snapshot())
  jump(simulation, kept, watcher)
  watcher.remember(simulation.snapshot())
  const fork = vi.spyOn(simulation, 'fork')
  expect(jump(simulation, 3000, watcher)).toEqual({ kind: 'still', period: 1, since: 1191 })
  expect(Math.min(...fork.mock.calls.map(([cells]) => cells.generation))).toBe(kept)
})

test.each([
  ['pi-heptomino', true],
  ['cheshire-cat', false],
])('while the cycle of %s is measured, whether the run goes on is %s', (id, goesOn) => {
  const simulation = simulate(rle(id))
  const watcher = new RepeatWatcher(simulation, simulation.snapshot())
  let calls = 0
  for (; !watcher.settled; calls++) watcher.advance(1, 0)
  expect(simulation.generation === calls).toBe(goesOn)
})
