import { expect, test } from 'vitest'
import { census, createUniverse, parsePattern, randomSoup } from '../../index'
import { unwrapPattern } from '../../pattern/pattern'
import { cellsOf, type Cell } from '../../pattern/tree'
import { finish } from '../../pattern/work'
import { parseRule } from '../../rules/parseRule'
import { ShapeMemo, shapeKey } from '../shapeMemo'
import { divide, GENERATIONS } from './divide'
import { LAP } from './flight'
import { separate, type Separation } from './separate'

test.each([
  ['B3/S23', 60],
  ['B3/S23', 400],
  ['B36/S23:T40,30', 300],
  ['B3/S23:K36*,36', 300],
  ['B3/S23:P30,30', 200],
  ['B2/S34H', 40],
])('under %s at generation %i, the parts have the objects of the whole', (text, generations) => {
  const { rule } = parseRule(text)
  for (let seed = 0; seed < 4; seed++) {
    const pattern = randomSoup({ width: 24, height: 24, seed })
    const universe = createUniverse({ pattern, rule: text })
    universe.step(generations)
    const { tree, grid } = unwrapPattern(universe.toPattern())
    if (!tree.bounds) continue
    const cells = [...cellsOf(tree)]
    const whole = finish(separate(cells, rule, grid, GENERATIONS)).objects
    const divided = [...finish(divide(tree, rule, grid))].flatMap(([{ objects }, copies]) =>
      copies.flatMap(() => objects),
    )
    expect(divided.map(shapeKey).sort()).toEqual(whole.map(shapeKey).sort())
  }
})

test('a glider belongs with a block only if it hits it within 256 generations', () => {
  const towardBlock = (gap) => census(`bo$2bo$3o${gap}$${gap + 2}b2o$${gap + 2}b2o!`)
  expect(towardBlock(55)).toEqual([{ apgcode: null, count: 1 }])
  expect(towardBlock(75).map(({ name }) => name)).toEqual(['Glider', 'Block'])
})

test.each([
  ['glider', 'bo$2bo$3o!'],
  ['lightweight spaceship', 'b2o$4o$2ob2o$2b2o!'],
])('the first lap of a %s stands for its whole flight', (_, text) => {
  const { rule } = parseRule('B3/S23')
  const cells = [...parsePattern(text).cells()].map(([x, y]): Cell => [x + 500, y + 500, 1])
  const board = { topology: 'torus', columns: 1000, rows: 1000 } as const
  const [flown, run] = [undefined, board].map((grid) =>
    finish(separate(cells, rule, grid, GENERATIONS)),
  )
  expect(flown.visits).toHaveLength(LAP + 1)
  expect(run.visits).toEqual(run.visits.map((_, at) => flown.visits[at && ((at - 1) % LAP) + 1]))
  const places = ({ footprint }: Separation): string[] =>
    footprint.flatMap(({ x, y, rows }) =>
      rows.flatMap((bits, row) =>
        rows.flatMap((_, column) => ((bits >> column) & 1 ? `${x + column},${y + row}` : [])),
      ),
    )
  expect(places(flown)).toEqual(expect.arrayContaining(places(run)))
})

test('a raw soup is run once, as a whole', () => {
  const { tree } = unwrapPattern(randomSoup({ width: 50, height: 50, seed: 1 }))
  const { rule } = parseRule('B3/S23')
  const whole = finish(separate([...cellsOf(tree)], rule, undefined, GENERATIONS))
  expect([...finish(divide(tree, rule))]).toEqual([
    [whole, [{ x: whole.cells[0][0], y: whole.cells[0][1] }]],
  ])
  expect(whole.visits).toHaveLength(GENERATIONS)
  // The first half of the progress is for running parts, so a soup goes straight past it.
  const progress = [...divide(tree, rule)]
  expect(progress.filter((done) => done > 0 && done < 0.5)).toEqual([])
})

test('what is remembered under one rule is not used under another', () => {
  expect(census('3o!')[0].apgcode).toBe('xp2_7')
  expect(census('x = 3, y = 1, rule = B/S12\n3o!')[0].apgcode).toBe('xs3_7')
})

test('a memo forgets when it is full', () => {
  const { rule } = parseRule('B3/S23')
  const memo = new ShapeMemo<number>()
  for (let shape = 0; shape < 100; shape++) memo.set(rule, `${shape}`, shape, 1000)
  expect([memo.get(rule, '0'), memo.get(rule, '99')]).toEqual([undefined, 99])
})
