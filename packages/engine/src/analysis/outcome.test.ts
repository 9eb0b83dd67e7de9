import { describe, expect, test } from 'vitest'
import { casesOf } from '../../test/cases'
import { catalog, landmarks } from '../catalog'
import { census, createPattern, createUniverse, identify, parsePattern, randomSoup } from '../index'

const rle = (id) => [...catalog, ...landmarks].find((entry) => entry.id === id)!.rle
const settles = (at, period, population) => ({ kind: 'settles', at, period, population })
const on = (rule, pattern) => createUniverse({ pattern, rule }).toPattern()

test.each([
  ['diehard', { kind: 'dies', at: 130 }],
  ['r-pentomino', settles(1103, 2, 116)],
  ['block', settles(0, 1, 4)],
  ['glider', settles(0, 4, 5)],
  ['gosper-glider-gun', { kind: 'grows' }],
  ['tubstretcher', { kind: 'grows' }],
])('%s: %j', (id, outcome) => {
  expect(identify(rle(id)).outcome).toEqual(outcome)
})

test('what a pattern settles into is counted', () => {
  expect(identify(rle('pi-heptomino')).ash).toEqual([
    { apgcode: 'xs4_33', name: 'Block', count: 6 },
    { apgcode: 'xp2_7', name: 'Blinker', count: 5 },
    { apgcode: 'xs8_6996', name: 'Pond', count: 2 },
  ])
})

test('generations are counted from the pattern as it was given', () => {
  const universe = createUniverse({ pattern: rle('diehard') })
  universe.step(31)
  expect(identify(universe.toPattern()).outcome).toEqual({ kind: 'dies', at: 99 })
})

test('a gun with its eater settles once the stream has reached it', () => {
  const eater = [...parsePattern('2o$obo$2bo$2b2o!').cells()].map(
    ([x, y]) => [x + 34, y + 20] as const,
  )
  const cells = [...parsePattern(rle('gosper-glider-gun')).cells(), ...eater]
  const { kind, name, outcome, statistics } = identify(createPattern({ cells }))
  expect([kind, name, statistics?.mod]).toEqual(['unknown', undefined, 30])
  const { since } = createUniverse({ pattern: createPattern({ cells }) }).settle(500)!
  expect(outcome).toMatchObject({ kind: 'settles', at: since, period: 30 })
})

test.each(['K20*,20', 'K20,20*', 'T20+1,20', 'T20,20-3', 'T20,0', 'T0,20', 'C20,20', 'S20'])(
  'a glider is the same glider as it crosses the edges of %s',
  { tags: 'slow' },
  (grid) => {
    const universe = createUniverse({
      pattern: `#CXRLE Pos=-6,4\nx = 3, y = 3, rule = B3/S23:${grid}\nbo$2bo$3o!`,
    })
    for (let generation = 0; generation < 70; generation += 3, universe.step(3)) {
      const { name, period, dx, dy, statistics } = identify(universe.toPattern())
      expect([name, period, Math.abs(dx), Math.abs(dy)]).toEqual(['Glider', 4, 1, 1])
      expect(statistics).toMatchObject({ width: 3, height: 3, heat: 4 })
    }
  },
)

test('a spaceship is one object in each phase, with the spark that it trails', () => {
  const universe = createUniverse({
    pattern: '4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o!',
  })
  for (let phase = 0; phase < 12; phase++, universe.step())
    expect(census(universe.toPattern())).toMatchObject([{ name: 'Schick engine', count: 1 }])
})

test('a block across a twisted edge is a block', () => {
  const pattern = parsePattern('#CXRLE Pos=-5,-5\nx = 0, y = 0, rule = B3/S23:K10*,10\n4b2o9$4b2o!')
  expect(identify(pattern)).toMatchObject({ name: 'Block', statistics: { width: 2, height: 2 } })
  expect(census(pattern)).toEqual([{ apgcode: 'xs4_33', name: 'Block', count: 1 }])
})

test('a glider on a board with dead edges is a spaceship that will crash', () => {
  expect(identify(on('B3/S23:P21,21', rle('glider')))).toMatchObject({
    kind: 'spaceship',
    name: 'Glider',
    outcome: { kind: 'settles', period: 1, population: 4 },
  })
})

describe('it says where it gave up, and why', () => {
  test('at once, for too many cells', () => {
    expect(identify(randomSoup({ width: 1500, height: 1500, seed: 1 }))).toEqual({
      kind: 'unknown',
      outcome: { kind: 'undecided', reason: 'too-many-cells', at: 0, limit: 2 ** 20 },
    })
  })

  test('for what explodes', () => {
    const { outcome } = identify(rle('spacefiller'))
    expect(outcome).toEqual({
      kind: 'undecided',
      reason: 'too-many-cells',
      at: 720,
      limit: 2 ** 17,
    })
  })

  test('for a crash that is too far off', { tags: 'slow' }, () => {
    expect(identify('bo$2bo$3o99998$100000b2o$100000b2o!').outcome).toEqual({
      kind: 'undecided',
      reason: 'too-many-generations',
      at: 100_000,
      limit: 100_000,
    })
  })
})

describe('on a finite board, it agrees with remembering every generation', () => {
  const GRIDS = ['T7,6', 'T4,4', 'T8+3,5', 'T6,7-2', 'P8,7', 'K7*,6', 'K10,4*+1', 'C6,7', 'S7']
  const RULES = ['B3/S23', '23/14/3V', 'B2/S', '/2/3', 'B2/S34H', 'B017/S1']
  const LONGEST = 150

  function history(pattern) {
    const universe = createUniverse({ pattern })
    const [phases, seen] = [[], new Map()]
    for (; phases.length < LONGEST; universe.step()) {
      const cells = [...universe.toPattern().cells()]
      const parity = pattern.rule === 'B017/S1' && cells.length > 0 && phases.length % 2
      const key = `${Number(parity)} ${cells}`
      if (seen.has(key)) return { phases, at: seen.get(key), period: phases.length - seen.get(key) }
      seen.set(key, phases.push(cells) - 1)
    }
    return undefined
  }

  const moved = (cells, dx, dy, { columns = Infinity, rows = Infinity } = {}) =>
    cells.map(([x, y, state]) => [wrap(x + dx, columns), wrap(y + dy, rows), state].join()).sort()
  const wrap = (at, size) => (size === Infinity ? at : ((at % size) + size) % size)

  function check(pattern, message) {
    const run = history(pattern)
    if (!run) return
    const { phases, at, period } = run
    const { kind, period: own = 0, dx = 0, dy = 0, outcome } = identify(pattern)
    const population = phases[at].length
    const isTorus = pattern.grid.topology === 'torus'
    expect(outcome, message).toEqual(
      population
        ? settles(at, isTorus ? expect.any(Number) : period, population)
        : { kind: 'dies', at },
    )
    // On a torus, a shape may be back sooner in another place.
    if (outcome.kind === 'settles' && outcome.period !== period) {
      const [first, later] = [phases[at], phases[at + outcome.period]]
      const moves = later.map(([x, y]) =>
        moved(first, x - first[0][0], y - first[0][1], pattern.grid),
      )
      expect([period % outcome.period, moves], message).toEqual([
        0,
        expect.arrayContaining([moved(later, 0, 0)]),
      ])
    }
    if (kind === 'spaceship') {
      // Only a torus may be what makes it one.
      const copy = isTorus ? pattern : createPattern({ cells: phases[0], rule: pattern.rule })
      const universe = createUniverse({ pattern: copy })
      universe.step(own)
      const cells = [...universe.toPattern().cells()]
      expect(moved(cells, 0, 0), message).toEqual(moved(phases[0], dx, dy, copy.grid))
    } else if (kind !== 'gun' && kind !== 'puffer') {
      expect(own, message).toBe(at === 0 && population ? period : 0)
    }
    return phases[at]
  }

  test('a cycle that a twisted edge carries along is no spaceship', () => {
    const pattern = parsePattern(
      '#CXRLE Pos=-3,-1\nx = 8, y = 3, rule = 23/14/3V:K10,4*+1\nBA4.BA2$BA4.BA!',
    )
    check(pattern, 'the cycle')
    expect(identify(pattern)).toMatchObject({ kind: 'oscillator', period: 10 })
  })

  test.each(GRIDS)('%s', (grid) => {
    let cycles = 0
    for (let seed = 0; seed < casesOf(30); seed++) {
      const rule = `${RULES[seed % RULES.length]}:${grid}`
      const soup = on(rule, randomSoup({ width: 4, height: 4, seed }))
      const cycle = check(soup, `${rule}, seed ${seed}`)
      if (!cycle) continue
      cycles++
      check({ ...soup, cells: () => cycle }, `${rule}, the cycle of seed ${seed}`)
    }
    expect(cycles).toBeGreaterThan(0)
  })
})

test.each(['', ':T0,16', ':T17,0', ':P0,7'])(
  'on the endless B3/S23%s, the outcome comes true',
  (grid) => {
    for (let seed = 0; seed < casesOf(10); seed++) {
      const pattern = on(`B3/S23${grid}`, randomSoup({ width: 5, height: 5, seed }))
      const { outcome } = identify(pattern)
      const cellsAt = (generation) => {
        const universe = createUniverse({ pattern })
        universe.step(generation)
        return universe.toPattern()
      }
      if (outcome.kind === 'dies') {
        expect([cellsAt(outcome.at - 1).population > 0, cellsAt(outcome.at).population]).toEqual([
          true,
          0,
        ])
        continue
      }
      const { at, period } = outcome as Extract<typeof outcome, { kind: 'settles' }>
      // Gliders are back in their phase after four times as long.
      const populations = [0, 4, 4000].map((laps) => cellsAt(at + laps * period).population)
      expect(
        populations.map((each) => settles(at, period, each)),
        `seed ${seed}`,
      ).toEqual(Array(3).fill(outcome))
    }
  },
)
