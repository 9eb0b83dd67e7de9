import { expect, test } from 'vitest'
import { census, createUniverse, randomSoup } from '../../index'
import { unwrapPattern } from '../../pattern/pattern'
import { cellsOf } from '../../pattern/tree'
import { finish } from '../../pattern/work'
import { parseRule } from '../../rules/parseRule'
import { ShapeMemo, shapeKey } from '../shapeMemo'
import { divide, GENERATIONS } from './divide'
import { separate } from './separate'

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
      Array.from({ length: copies }, () => objects).flat(),
    )
    expect(divided.map(shapeKey).sort()).toEqual(whole.map(shapeKey).sort())
  }
})

test('a glider belongs with a block only if it hits it within 256 generations', () => {
  const towardBlock = (gap) => census(`bo$2bo$3o${gap}$${gap + 2}b2o$${gap + 2}b2o!`)
  expect(towardBlock(55)).toEqual([{ apgcode: null, count: 1 }])
  expect(towardBlock(75).map(({ name }) => name)).toEqual(['Glider', 'Block'])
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
