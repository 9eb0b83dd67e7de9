import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { verdict } from '../../test/verdict'
import { catalog, landmarks } from '../catalog'
import { toPatternData } from '../formats/toPatternData'
import { createUniverse, parsePattern, transformPattern } from '../index'
import { everyStepper } from '../steppers/everyStepper'
import { findPeriod, LONGEST_PERIOD } from './findPeriod'
import { identifyData } from './identifyData'
import { inReadingOrder, islandsOf } from './islands'

const entry = (id) => [...catalog, ...landmarks].find((each) => each.id === id)!
const rle = (id) => entry(id).rle
const GOSPER = { kind: 'gun', period: 30, name: 'Gosper glider gun' }

function after(pattern, generations, options = {}) {
  const universe = createUniverse({ pattern, ...options })
  universe.step(generations)
  return universe.toPattern()
}

/** Several patterns in one, each given as [pattern, x, y]. */
function together(...parts) {
  const cells = parts.flatMap(([pattern, left, top]) =>
    [...(pattern.cells ? pattern : parsePattern(pattern)).cells()].map(([x, y, state]) => [
      x + left,
      y + top,
      state,
    ]),
  )
  return { ...parsePattern('o!'), cells: () => cells }
}

const flipped = (id) => transformPattern(parsePattern(rle(id)), 'flip-horizontal')

test('an empty pattern is empty', () => {
  expect(verdict('x = 0, y = 0\n!')).toEqual({ kind: 'empty' })
})

test("it runs under the pattern's own rule", () => {
  expect(verdict('x = 2, y = 2, rule = B2/S\no$bo!')).toEqual({ kind: 'oscillator', period: 2 })
})

test('a period too long for the quick search is found', () => {
  const pattern = together([rle('gabriels-p138'), 0, 0], [rle('octagon-ii'), 100, 0])
  expect(verdict(pattern)).toEqual({ kind: 'oscillator', period: 690 })
})

test('progress only goes forward', () => {
  const shares = [...identifyData(toPatternData(rle('gosper-glider-gun')))]
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBeLessThanOrEqual(1)
})

describe('names', () => {
  test.each(['eater-1', 'pulsar', 'lwss', 'sir-robin', 'gosper-glider-gun', 'space-rake'])(
    '%s has its name in any phase, orientation and position',
    (id) => {
      const turn = fc.constantFrom('rotate-right', 'flip-horizontal')
      const place = fc.integer({ min: -1e9, max: 1e9 })
      const { name, period } = entry(id)
      fc.assert(
        fc.property(fc.nat(300), fc.array(turn), place, place, (generation, turns, x, y) => {
          const turned = turns.reduce(
            (pattern, each) => transformPattern(pattern, each),
            after(rle(id), generation),
          )
          expect(verdict(together([turned, x, y]))).toMatchObject({ name, period })
        }),
        { seed: 3, numRuns: 6 },
      )
    },
  )

  test('a glider is a glider wherever it is on a torus', () => {
    for (let generation = 0; generation < 40; generation++) {
      expect(verdict(after(rle('glider'), generation, { columns: 10, rows: 9 }))).toEqual({
        kind: 'spaceship',
        name: 'Glider',
        period: 4,
        dx: -1,
        dy: -1,
      })
    }
  })

  test('a gun with a block lying about is not called by the name of the gun', () => {
    const pattern = together([rle('gosper-glider-gun'), 0, 0], ['2o$2o!', 0, -30])
    expect(verdict(pattern)).toEqual({ kind: 'gun', period: 30 })
  })

  test.each([
    ['r-pentomino', { rule: 'HighLife' }, undefined],
    ['r-pentomino', { columns: 40 }, undefined],
    ['diehard', { columns: 60 }, 'Diehard'],
    ['r-pentomino', { rule: 'LifeHistory' }, 'R-pentomino'],
  ])('%s with %j has its name only if it ends as it does in Life', (id, options, name) => {
    expect(verdict(after(rle(id), 0, options)).name).toBe(name)
  })

  test('a name holds under another rule that treats the object as Life does', () => {
    expect(verdict(after(rle('glider'), 0, { rule: 'HighLife' })).name).toBe('Glider')
  })

  test.each([
    ['a blinker that the rule keeps still', 'x = 3, y = 1, rule = B/S12\n3o!'],
    ['a blinker that a small torus keeps still', 'x = 3, y = 5, rule = B/S2:T3,5\n3o!'],
    ['a beacon that the rule keeps still', 'x = 4, y = 4, rule = B3/S234\n2o$2o$2b2o$2b2o!'],
    ['two blocks', '2o5b2o$2o5b2o!'],
  ])('%s has no name', (_, pattern) => {
    expect(verdict(pattern)).toEqual({ kind: 'still-life', period: 1 })
  })

  test.each([
    ['an eater', '4$20b2o$20bo$21b3o$23bo!', 120],
    ['a snake, which catches every other glider as a boat', '5$24bob2o$24b2obo!', 240],
  ])('the Simkin gun keeps its name when a barrel is plugged by %s', (_, plug, period) => {
    const plugged = rle('simkin-glider-gun').replace('!', () => plug)
    expect(verdict(plugged)).toEqual({ kind: 'gun', period, name: 'Simkin glider gun' })
  })
})

describe('guns and puffers', () => {
  const gun = [rle('gosper-glider-gun'), 0, 0]

  test.each(['first-puffer', 'puffer-train', 'blinker-puffer'].map(entry))(
    '$name is a puffer',
    { tags: 'slow' },
    ({ rle, name, period, dx, dy }) => {
      expect(verdict(rle)).toEqual({ kind: 'puffer', name, period, dx, dy })
    },
  )

  test('a puffer is known by what it settles into', () => {
    const { rle, period, dx, dy } = entry('ten-cell-infinite-growth')
    const name = 'Block-laying switch engine'
    expect(verdict(rle)).toEqual({ kind: 'puffer', name, period, dx, dy })
  })

  test('two guns are one gun, with a period that suits both and no name', () => {
    const guns = together(gun, [flipped('new-gun'), -200, 300])
    expect(verdict(guns)).toEqual({ kind: 'gun', period: 690 })
  })

  test('a gun counts on a finite board where it has room to work', () => {
    const on = (columns) => after(rle('gosper-glider-gun'), 0, { columns, rows: 61 })
    expect(verdict(on(39))).toEqual(GOSPER)
    expect(verdict(on(36)).kind).not.toBe('gun')
  })

  test('what only turns into a gun is no gun', { tags: 'slow' }, () => {
    const sparks = together(gun, ['o3bo3bo3bo3$'.repeat(20) + '!', -50, 0])
    expect(verdict(sparks)).toEqual({ kind: 'unknown' })
    expect(verdict(after(sparks, 1))).toEqual(GOSPER)
  })

  test(
    'a gun whose stream will be eaten is no gun, however far off the eater is',
    { tags: 'slow' },
    () => {
      const eaten = together(gun, ['2o$obo$2bo$2b2o!', 20_014, 20_000])
      expect(after(eaten, 300_000).population).toBe(after(eaten, 600_000).population)
      expect(verdict(eaten)).toEqual({ kind: 'unknown' })
    },
  )

  test.each([
    ['a cell that dies', 'o!', 'Single cell'],
    ['a methuselah that throws off gliders', rle('r-pentomino'), 'R-pentomino'],
    ['a fuse', rle('baker'), 'Baker'],
    ['a spacefiller', rle('spacefiller'), 'Spacefiller'],
    ['a wickstretcher', rle('tubstretcher'), 'Tubstretcher'],
    ['a growing spaceship', rle('blinker-ship'), 'Blinker ship'],
    ['two ships flying apart', together([rle('lwss'), 0, 0], [flipped('lwss'), 20, 0])],
    [
      'two puffers flying apart',
      together([rle('blinker-puffer'), 0, 0], [flipped('blinker-puffer'), 40, 0]),
    ],
  ])('%s is neither', (_, pattern, name?: string) => {
    expect(verdict(pattern)).toEqual({ kind: 'unknown', name })
  })
})

test('islands are chains of cells within reach', () => {
  const position = fc.integer({ min: -20, max: 20 })
  const cell = fc.tuple(position, position, fc.constant(1))
  fc.assert(
    fc.property(fc.uniqueArray(cell, { selector: String }), fc.nat(7), (cells, less) => {
      const reach = less + 1
      const near = ([x, y], [u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v)) <= reach
      const islands = islandsOf(cells.toSorted(inReadingOrder), reach)
      expect(islands.flat()).toHaveLength(cells.length)
      for (const island of islands) {
        const chain = new Set([island[0]])
        for (const link of chain) for (const other of cells) if (near(link, other)) chain.add(other)
        expect(chain).toEqual(new Set(island))
      }
    }),
    { seed: 3, numRuns: 100 },
  )
})

test(
  'a growing pattern of a slower family is given up after fewer generations',
  { tags: 'slow' },
  () => {
    const growing = parsePattern('x = 3, y = 3, rule = B026/S1\n3o$o$2bo!')
    const generations = [...findPeriod(toPatternData(growing), LONGEST_PERIOD, everyStepper)].length
    expect(generations).toBeGreaterThan(500)
    expect(generations).toBeLessThan(1500)
  },
)
