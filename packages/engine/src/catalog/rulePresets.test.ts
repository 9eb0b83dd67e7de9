import { expect, onTestFinished, test } from 'vitest'
import { census, createPattern, createUniverse, identify, parsePattern } from '..'
import { namedRules } from '../rules/names'
import { rulePresets } from './rulePresets'

function after(id, generations) {
  const { rle } = rulePresets.find((preset) => preset.id === id)!
  const universe = createUniverse({ pattern: rle, marks: true })
  onTestFinished(() => universe.dispose())
  universe.step(generations)
  return universe
}
const cellsAfter = (id, generations) => [...after(id, generations).toPattern().cells()]

test.each(rulePresets)(
  '$name has its name, and its rule as that is spelt',
  ({ name, rule, rle }) => {
    expect(parsePattern(rle, { marks: true })).toMatchObject({ name, rule, warnings: [] })
  },
)

test.each([...rulePresets, ...namedRules])('the name $name can be typed', ({ name, rule }) => {
  expect(createPattern({ cells: [], rule: name }).rule).toBe(rule)
})

test("WireWorld's gate passes three of every five electrons, as two arrive together", () => {
  const universe = after('wireworld', 72)
  const arrivals = []
  for (; universe.generation < 108; universe.step())
    if (universe.get(38, 4) === 1) arrivals.push(universe.generation)
  expect(arrivals).toHaveLength(3)
  expect(identify(universe.toPattern())).toMatchObject({ kind: 'oscillator', period: 36 })
})

test('the ant builds a highway, of 12 cells every 104 steps', () => {
  const gain = (from) =>
    after('langtons-ant', from + 1040).population - after('langtons-ant', from).population
  expect([gain(5000) === 120, gain(10_400)]).toEqual([false, 120])
})

test.each([
  ['immigration', [1, 2]],
  ['quadlife', [1, 2, 3, 4]],
])('in %s, every colour is still in a busy fight after 300 generations', (id, colours) => {
  const cells = cellsAfter(id, 300)
  expect(new Set(cells.map(([, , state]) => state))).toEqual(new Set(colours))
  expect(cells.length).toBeGreaterThan(200)
})

test('the bugs keep to their lanes, each at its speed', () => {
  const cells = cellsAfter('bosco', 60)
  const speeds = [0, 1, 2].map((lane) => {
    const bug = cells.filter(([, y]) => Math.floor(y / 23) === lane)
    const { dx, period } = identify(createPattern({ cells: bug, rule: 'R5,C0,S33-57,B34-45' }))
    return dx / period
  })
  expect(speeds).toEqual([2 / 3, 4 / 5, 5 / 6])
})

test('the R-pentomino leaves a record, and nothing leaves its box', () => {
  const universe = after('life-history', 500)
  const states = new Set([...universe.toPattern().cells()].map(([, , state]) => state))
  expect([1, 2, 4, 6].filter((state) => !states.has(state))).toEqual([])
  expect(universe.bounds).toEqual({ x: 0, y: 0, width: 96, height: 64 })
})

test('the starburst throws out arms, and its background stays dead in odd generations too', () => {
  for (const generation of [60, 61]) {
    const { population, bounds } = after('starburst', generation)
    expect([bounds.width > 60, population < bounds.width ** 2 / 2]).toEqual([true, true])
  }
})

test("rule 30's middle column is its well-known one", () => {
  const universe = after('rule-30', 15)
  expect(Array.from({ length: 16 }, (_, y) => universe.get(0, y)).join('')).toBe('1101110011000101')
})

test('the hexagonal oscillators have four periods', () => {
  const codes = census(after('hexagonal-life', 0).toPattern()).map(({ apgcode }) => apgcode)
  expect(new Set(codes.map((code) => parseInt(code.slice(2))))).toEqual(new Set([2, 3, 4, 12]))
})

test('the snowflake is the same after a sixth of a turn', () => {
  const cells = cellsAfter('snowflake', 20)
  expect(cells.length).toBeGreaterThan(300)
  expect(new Set(cells.map(([x, y]) => `${x - y},${x}`))).toEqual(
    new Set(cells.map(([x, y]) => `${x},${y}`)),
  )
})

test.each([
  ['hexagonal-glider', 4, [5, 8, 12], 480],
  ['triangular-life', 7, [1, 2, 6], 546],
])('in %s, a glider of period %i passes what has periods %j', (id, period, others, lap) => {
  const [start, { rule }] = [cellsAfter(id, 0), rulePresets.find((preset) => preset.id === id)!]
  const [glider, rest] = [true, false].map((above) =>
    identify(
      createPattern({ cells: start.filter(([, y]) => y < start[0][1] + 6 === above), rule }),
    ),
  )
  expect(glider).toMatchObject({ kind: 'spaceship', period })
  expect(others.map((each) => rest.period % each)).toEqual([0, 0, 0])
  expect(cellsAfter(id, lap)).toEqual(start)
})

test('the woven crystal grows by its sides, and then by its corners', () => {
  expect([1, 2].map((generation) => after('woven-crystal', generation).population)).toEqual([5, 13])
})

test('the critters keep their number, and spread', () => {
  const [start, later] = [after('critters', 0), after('critters', 150)]
  expect([later.population, Math.max(later.bounds.width, later.bounds.height) > 40]).toEqual([
    start.population,
    true,
  ])
})

test("Brian's Brain is still busy after 1,000 generations", () => {
  expect(after('brians-brain', 1000).population).toBeGreaterThan(200)
})
