import { describe, expect, test } from 'vitest'
import { createPattern, createUniverse, identify, parsePattern } from '../../index'
import { lexicon } from '../../lexicon'
import { parseRule } from '../../rules/parseRule'
import { nameOf } from '../../rules/life/table'

const rle = (id) => lexicon.find((entry) => entry.id === id)!.rle
const round = (value, digits) => value && Number(value.toFixed(digits))

/** In the order of the cases below, and rounded as LifeViewer shows them. */
function figuresOf(pattern) {
  const all = identify(pattern).statistics!
  const { minPopulation, maxPopulation, width, height, heat, mod, rotor, stator } = all
  const shares = [all.volatility, all.strictVolatility].map((share) => round(share, 2))
  return [
    minPopulation,
    maxPopulation,
    width,
    height,
    round(heat, 1),
    mod,
    rotor,
    stator,
    ...shares,
  ].filter((figure) => figure !== undefined)
}

describe('the figures are those of LifeViewer, build 1384', () => {
  test.each([
    ['blinker', [3, 3, 3, 3, 4.0, 1, 4, 1, 0.8, 0.8]],
    ['clock', [6, 6, 4, 4, 8.0, 1, 8, 2, 0.8, 0.8]],
    ['beacon', [6, 8, 4, 4, 2.0, 2, 2, 6, 0.25, 0.25]],
    ['pulsar', [48, 72, 15, 15, 42.7, 3, 64, 24, 0.73, 0.73]],
    ['pentadecathlon', [12, 40, 16, 9, 22.4, 15, 80, 0, 1, 1]],
    ['queen-bee-shuttle', [22, 36, 22, 9, 16.7, 30, 91, 8, 0.92, 0.92]],
    ['pinwheel', [35, 35, 12, 12, 4.0, 1, 8, 32, 0.2, 0.2]],
    ['trivial-p6', [124, 127, 27, 18, 67.3, 6, 90, 82, 0.52, 0]],
    ['achims-p144', [42, 96, 30, 19, 31.9, 72, 436, 0, 1, 0.95]],
    ['glider', [5, 5, 3, 3, 4.0, 2]],
    ['lwss', [9, 12, 5, 4, 11.0, 2]],
    ['loafer', [20, 33, 10, 10, 14.6, 7]],
    ['coe-ship', [28, 47, 17, 12, 38.0, 16]],
  ])('for %s', (id, figures) => {
    expect(figuresOf(rle(id))).toEqual(figures)
  })

  test.each([
    ['what becomes a traffic light', '3o$bo!', [12, 12, 9, 9, 16, 2, 16, 4, 0.8, 0.8]],
    [
      'a blinker by a pentadecathlon',
      '2bo4bo$2ob4ob2o$2bo4bo9$3o!',
      [15, 43, 16, 16, 26.4, 30, 84, 1, 0.99, 0],
    ],
    ["a ship of Brian's Brain", 'x = 2, y = 2, rule = /2/3\n2A$2B!', [2, 2, 2, 2, 4, 1]],
  ])('for %s', (_, pattern, figures) => {
    expect(figuresOf(pattern)).toEqual(figures)
  })
})

test('an object across the corner of a torus is measured in one piece', () => {
  expect(figuresOf('x = 8, y = 8, rule = B3/S23:T8,8\n2o5bo!')).toEqual(figuresOf('3o!'))
})

test('what does not repeat as a whole, or is too large, has no figures', () => {
  expect(identify(rle('r-pentomino')).statistics).toBeUndefined()
  const cells = Array.from({ length: 66_000 }, (_, x) => [x, 0] as const)
  const line = identify(createPattern({ cells, rule: 'B/S012' }))
  expect([line.kind, line.statistics]).toEqual(['still-life', undefined])
})

test.each(['blinker', 'trivial-p6', 'pinwheel', 'queen-bee-shuttle'])(
  'each cell of %s has the period that watching it shows',
  (id) => {
    const { period = 0, cellPeriods } = identify(rle(id))
    const universe = createUniverse({ pattern: rle(id) })
    const lives = new Map()
    for (let time = 0; time < period; time++, universe.step()) {
      for (const [x, y] of universe.toPattern().cells())
        lives.set(`${x},${y}`, [...(lives.get(`${x},${y}`) ?? []), time])
    }
    const watched = [...lives].map(([place, times]) => {
      let own = 1
      while (!times.every((time) => times.includes((time + own) % period))) own++
      return `${place},${own}`
    })
    expect(cellPeriods!.map(String).sort()).toEqual(watched.sort())
  },
)

describe('the range of isotropic rules', () => {
  test("a block's is the least and the most that it could be", () => {
    expect(identify('2o$2o!').statistics).toMatchObject({
      minRule: 'B/S3a',
      maxRule: 'B1e2-a345678/S012345678',
    })
  })

  test.each(['glider', 'blinker', 'lwss'])('%s works at both ends, and no further', (id) => {
    const { minRule, maxRule } = identify(rle(id)).statistics!
    const cells = [...parsePattern(rle(id)).cells()]
    function run(rule) {
      const universe = createUniverse({ pattern: createPattern({ cells, rule }) })
      return [1, 2, 3, 4].map(() => (universe.step(), [...universe.toPattern().cells()])).join(' ')
    }
    const inLife = run('B3/S23')
    expect([run(minRule), run(maxRule)]).toEqual([inLife, inLife])

    const tableOf = (rule) => (parseRule(rule).rule as { table: Uint8Array }).table
    const [life, least, most] = ['B3/S23', minRule, maxRule].map(tableOf)
    for (const transition of [
      'B1c',
      'B2a',
      'B2n',
      'B3a',
      'B3i',
      'B3y',
      'B4a',
      'B/S1e',
      'B/S2i',
      'B/S3n',
      'B/S4k',
    ]) {
      const entries = tableOf(transition)
      const flipped = nameOf(
        life.map((next, index) => next ^ entries[index]),
        2,
      )
      const isFree = least[entries.indexOf(1)] !== most[entries.indexOf(1)]
      expect(run(flipped) === inLife, transition).toBe(isFree)
    }
  })

  test('a rule on hexagons has none', () => {
    const { statistics } = identify('x = 2, y = 1, rule = B2/S34H\n2o!')
    expect([statistics?.heat, statistics?.minRule]).toEqual([4, undefined])
  })
})
