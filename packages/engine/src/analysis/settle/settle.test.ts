import { describe, expect, test } from 'vitest'
import { catalog, landmarks } from '../../catalog'
import { createPattern, createUniverse, parsePattern, randomSoup } from '../../index'

const rle = (name) => [...catalog, ...landmarks].find((entry) => entry.name === name)!.rle
const GLIDER = 'bo$2bo$3o!'
const BLOCK = '2o$2o!'

const together = (...parts) =>
  createPattern({
    cells: parts.flatMap(([text, left, top]) =>
      [...parsePattern(text).cells()].map(([x, y]): [number, number] => [x + left, y + top]),
    ),
  })
const settle = (pattern, most = 20_000, options = {}) =>
  createUniverse({ pattern, ...options }).settle(most)

describe('on the plane', () => {
  test.each([
    ['R-pentomino', 2, 1103],
    ['Acorn', 2, 5206],
    ['Diehard', 1, 130],
    ['Block', 1, 0],
    ['Glider', 1, 0],
    ['Pentadecathlon', 15, 0],
    ['Twin bees shuttle', 46, 0],
    ['Snark loop', 232, 0],
    ['Two-engine Cordership', 1, 0],
  ])('%s has period %i from generation %i, where it is left', (name, period, since) => {
    const universe = createUniverse({ pattern: rle(name) })
    expect(universe.settle(20_000)).toEqual({ period, since })
    const stepped = createUniverse({ pattern: rle(name) })
    stepped.step(since)
    expect(universe.generation).toBe(since)
    expect([...universe.toPattern().cells()]).toEqual([...stepped.toPattern().cells()])
  })

  test('the limit is exact, and counts from the present', () => {
    const universe = createUniverse({ pattern: rle('R-pentomino') })
    expect([universe.settle(1102), universe.generation]).toEqual([null, 1102])
    expect([universe.settle(0), universe.generation]).toEqual([null, 1102])
    expect(universe.settle(1)).toEqual({ period: 2, since: 1103 })
    universe.step(50)
    expect(universe.settle(0)).toEqual({ period: 2, since: 1153 })
  })

  test.each(['direct', 'hashlife'])('%s gives the same answer', (algorithm) => {
    expect(settle(rle('R-pentomino'), 2000, { algorithm })).toEqual({ period: 2, since: 1103 })
  })

  test.each(['Gosper glider gun', 'Blinker puffer', 'Space rake'])('%s never settles', (name) => {
    const universe = createUniverse({ pattern: rle(name) })
    expect([universe.settle(700), universe.generation]).toEqual([null, 700])
  })

  test('a glider that will hit something is not escaping, however far off that is', () => {
    const near = settle(together([GLIDER, 0, 0], [BLOCK, 10, 10]))!
    const far = together([GLIDER, 0, 0], [BLOCK, 10_010, 10_010])
    expect(settle(far, 500)).toBeNull()
    expect(settle(far, 50_000)).toEqual({ ...near, since: near.since + 40_000 })
    expect(settle(together([GLIDER, 0, 0], [BLOCK, 2 ** 40, 2 ** 40]), 500)).toBeNull()
    expect(settle(together([GLIDER, 0, 0], ['3o$o$bo!', 9000, 9000]), 500)).toBeNull()
  })

  test('a ship that will catch up with another is not escaping', () => {
    const chase = together([rle('Lightweight spaceship'), 0, 0], [rle('Loafer'), -3000, 0])
    const flee = together([rle('Lightweight spaceship'), 0, 0], [rle('Loafer'), 3000, 0])
    expect([settle(chase, 200), settle(flee, 200)]).toEqual(
      expect.arrayContaining([null, { period: 1, since: 0 }]),
    )
  })

  test('each lane past a block is a miss just if the two are unharmed', () => {
    for (let lane = -9; lane <= 9; lane++) {
      const universe = createUniverse({ pattern: together([GLIDER, 0, 0], [BLOCK, 20 + lane, 20]) })
      universe.step(200)
      const unharmed = universe.population === 9 && universe.get(51, 50) === 1
      const distant = together([GLIDER, 0, 0], [BLOCK, 1e9 + lane, 1e9])
      expect(settle(distant, 0), `lane ${lane}`).toEqual(unharmed ? { period: 1, since: 0 } : null)
    }
  })

  test('objects that each repeat alone have settled just if they leave each other alone', () => {
    const cellsOf = (universe) => [...universe.toPattern().cells()].join()
    for (const other of [BLOCK, '3o!', 'b3o$3o!']) {
      for (let place = 0; place < 12; place++) {
        const pattern = together(['3o!', 0, 0], [other, (place % 4) - 1, 3 + (place >> 2)])
        const universe = createUniverse({ pattern })
        const before = cellsOf(universe)
        universe.step(2)
        const expected = cellsOf(universe) === before
        expect(settle(pattern)!.since === 0, `${other} at ${place}`).toBe(expected)
      }
    }
  })

  test('oscillators apart repeat together after the least multiple of their periods', () => {
    expect(settle(together(['3o!', 0, 0], [rle('Pulsar'), 9, 9]))).toEqual({ period: 6, since: 0 })
  })

  test('gliders fly in close formation', () => {
    expect(settle(together([GLIDER, 0, 0], [GLIDER, 5, 0]))).toEqual({ period: 1, since: 0 })
  })

  test('gliders in a loop are part of it, while another escapes', () => {
    const pattern = together([rle('Snark loop'), 0, 0], [GLIDER, 200, 0])
    expect(settle(pattern, 500)).toEqual({ period: 232, since: 0 })
  })

  test('a soup has settled just when it is its far future, wound back', () => {
    const LONG = 240 * 2 ** 14
    for (let seed = 0; seed < 12; seed++) {
      const pattern = randomSoup({ width: 10, height: 10, seed })
      const isWoundBack = (generation) => {
        const universe = createUniverse({ pattern })
        universe.step(generation)
        const now = [...universe.toPattern().cells()].map(([x, y]) => `${x},${y}`)
        universe.step(LONG)
        // So far on, a cell's place tells its speed, in quarters of a cell.
        const back = (place) => place - (Math.round((4 * place) / LONG) * LONG) / 4
        const then = [...universe.toPattern().cells()].map(([x, y]) => `${back(x)},${back(y)}`)
        return now.sort().join(' ') === then.sort().join(' ')
      }
      const { since } = settle(pattern)!
      expect([isWoundBack(since - 1), isWoundBack(since)], `seed ${seed}`).toEqual([false, true])
    }
  })
})

test.each(['T9,7', 'P12,12', 'K8*,9', 'C7,7', 'S8', 'T10+2,8'])(
  'on %s, it agrees with remembering every generation, under every family',
  (grid) => {
    const rules = ['B3/S23', '345/2/4', 'B017/S1', 'B2/S34H', 'LifeHistory']
    for (const [seed, rule] of rules.entries()) {
      const pattern = randomSoup({ width: 6, height: 6, seed })
      const options = { pattern, rule: `${rule}:${grid}`, marks: true }
      const universe = createUniverse(options)
      const seen = new Map()
      const key = () => {
        const parity = rule === 'B017/S1' && universe.population && universe.generation % 2
        return `${Number(parity)} ${[...universe.toPattern().cells()].join()}`
      }
      for (; !seen.has(key()) && seen.size < 250; universe.step()) seen.set(key(), seen.size)
      const since = seen.get(key())
      const expected = since === undefined ? null : { since, period: seen.size - since }
      const found = createUniverse(options).settle(250)
      expect(found && found.since + found.period <= 250 ? found : null, rule).toEqual(expected)
    }
  },
)

test('on a torus, a glider comes back', () => {
  expect(settle(GLIDER, 1024, { columns: 256, rows: 32 })).toEqual({ period: 1024, since: 0 })
})

test('a glider escapes along a tube, unless it has a wall to hit', () => {
  expect(settle(GLIDER, 500, { rule: 'B3/S23:T0,20' })).toEqual({ period: 1, since: 0 })
  const boxed = settle(GLIDER, 500, { rule: 'B3/S23:P100,20' })
  expect(boxed?.since).toBeGreaterThan(30)
  expect(settle(GLIDER, 500, { rule: 'B3/S23:P0,20' })).toEqual(boxed)
})

test('ships escape under other families', () => {
  expect(settle('x = 2, y = 2, rule = /2/3\n2A$2B!')).toEqual({ period: 1, since: 0 })
  const asLarger = { rule: 'R1,C0,M0,S2..3,B3..3,NM' }
  const pattern = together([rle('Diehard'), 0, 0], [GLIDER, 40, 40])
  expect(settle(pattern, 200, asLarger)).toEqual({ period: 1, since: 130 })
})

test('a soup that explodes is given up at the limit on cells', { tags: 'slow' }, () => {
  const pattern = randomSoup({ width: 16, height: 16, seed: 1 })
  expect(() => settle(pattern, 100_000, { rule: 'B34/S34' })).toThrow(
    expect.objectContaining({ code: 'limit', message: expect.stringContaining('4,194,304') }),
  )
})

test('an empty universe has settled, and bad calls are refused with nothing changed', () => {
  const universe = createUniverse()
  expect(universe.settle(0)).toEqual({ period: 1, since: 0 })
  for (const most of [-1, 1.5, NaN, Infinity, undefined, '9']) {
    expect(() => universe.settle(most as number)).toThrow('must be a whole number')
  }
  expect(universe.settle(Number.MAX_SAFE_INTEGER)).toEqual({ period: 1, since: 0 })
  universe.dispose()
  expect(() => universe.settle(1)).toThrow('disposed')
})
