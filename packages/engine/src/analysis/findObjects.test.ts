import { describe, expect, test } from 'vitest'
import { casesOf } from '../../test/cases'
import { census, createPattern, createUniverse, findObjects, randomSoup } from '../index'
import { unwrapPattern } from '../pattern/pattern'
import { finish } from '../pattern/work'
import { parseRule } from '../rules/parseRule'
import { divide } from './ash/divide'

function after(pattern, generations, rule?: string) {
  const universe = createUniverse({ pattern, rule })
  universe.step(generations)
  return universe.toPattern()
}

test('each object has its place, period and movement', () => {
  const box = (x, y, width, height) => ({ x, y, width, height })
  expect(findObjects('2o18bo$2o19bo$19b3o8$o$2o!')).toEqual([
    { apgcode: 'xs4_33', name: 'Block', bounds: box(0, 0, 2, 2), period: 1, dx: 0, dy: 0 },
    { apgcode: 'xq4_153', name: 'Glider', bounds: box(19, 0, 3, 3), period: 4, dx: 1, dy: 1 },
    { apgcode: null, bounds: box(0, 10, 2, 2), period: 0, dx: 0, dy: 0 },
  ])
})

test('an object across the corner of a torus reaches past it', () => {
  expect(findObjects('x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o6bo!')).toMatchObject([
    { name: 'Block', bounds: { x: 7, y: 7, width: 2, height: 2 } },
  ])
})

test('with fewer generations, what will be hit only later is found', () => {
  const towardBlock = 'bo$2bo$3o20$22b2o$22b2o!'
  const names = (generations?: number) =>
    findObjects(towardBlock, { generations }).map(({ name }) => name)
  expect([names(16), names(), names(16)]).toEqual([
    ['Glider', 'Block'],
    [undefined],
    ['Glider', 'Block'],
  ])
  expect(() => names(0)).toThrow('from 1 to 256')
})

test.each([150, 3000])('a census is their tally, at generation %i', (generations) => {
  const pattern = after(randomSoup({ width: 64, height: 64, seed: 1 }), generations)
  const codes = census(pattern).flatMap(({ apgcode, count }) => Array(count).fill(apgcode))
  expect(
    findObjects(pattern)
      .map(({ apgcode }) => apgcode)
      .sort(),
  ).toEqual(codes.sort())
})

test('three islands that need each other are one still life', () => {
  expect(census('2b2ob2o$o2bob2o$2o$4b3o$3bo2bo$4b2o!')).toEqual([
    { apgcode: expect.stringMatching(/^xs17_/), count: 1 },
  ])
})

test.each([
  ['along a dead edge', 'x = 9, y = 9, rule = B3/S23:P9,9\n3b3o!'],
  ['right round a torus', 'x = 3, y = 9, rule = B3/S23:T3,9\n3o!'],
])('three cells in a row are no blinker %s', (_, pattern) => {
  expect(census(pattern)).toEqual([{ apgcode: null, count: 1 }])
})

test('a line that boils over is given up, and does not fill the memory', { tags: 'slow' }, () => {
  expect(census('199999o!')).toEqual([{ apgcode: null, count: 1 }])
})

describe('every object behaves alone as it does in place', () => {
  const SIDE = 9

  /** Fills a square at random, cell by cell, and backs out of whatever would change. */
  function denseStillLife(seed, rule) {
    const { next } = parseRule(rule).rule
    const stride = SIDE + 4
    const cells = new Uint8Array(stride * stride)
    const wishes = new Set(
      [...randomSoup({ width: stride, height: stride, seed }).cells()].map(
        ([x, y]) => y * stride + x,
      ),
    )
    const isInside = (at, margin) =>
      [at % stride, Math.floor(at / stride)].every(
        (place) => place >= margin && place < stride - margin,
      )
    function fill(at) {
      if (at === cells.length) return true
      const done = at - stride - 1
      const choices = !isInside(at, 2) ? [0] : wishes.has(at) ? [1, 0] : [0, 1]
      return choices.some((state) => {
        cells[at] = state
        return (!isInside(done, 1) || next(cells, done, stride, 0) === cells[done]) && fill(at + 1)
      })
    }
    fill(0)
    const rows = Array.from({ length: stride }, (_, y) => [
      ...cells.slice(y * stride, (y + 1) * stride),
    ])
    return createPattern({ rows, rule })
  }

  function expectIndependence(pattern, generations, message) {
    const parts = finish(divide(unwrapPattern(pattern).tree, parseRule(pattern.rule).rule))
    const objects = [...parts].flatMap(
      ([
        {
          cells: [[left, top]],
          objects,
        },
        places,
      ]) =>
        places.flatMap(({ x, y }) =>
          objects.map((cells) => cells.map(([u, v]) => [u + x - left, v + y - top])),
        ),
    )
    const cellsAfter = (start) => [...after(start, generations).cells()].map(String)
    const apart = objects.flatMap((cells) =>
      cellsAfter(createPattern({ cells, rule: pattern.rule })),
    )
    expect(apart.sort(), message).toEqual(cellsAfter(pattern).sort())
  }

  test.each(['B3/S23', 'B3/S12', 'B36/S125'])('in dense still lifes under %s', (rule) => {
    for (let seed = 0; seed < casesOf(400); seed++) {
      const pattern = denseStillLife(seed, rule)
      expectIndependence(pattern, 1, `seed ${seed}`)
      expect(
        findObjects(pattern).filter(({ period }) => period !== 1),
        `seed ${seed}`,
      ).toEqual([])
    }
  })

  test.each(['B3/S23', 'B3/S12', 'B36/S125', 'B2/S34H'])('in ash under %s', (rule) => {
    for (let seed = 0; seed < casesOf(20); seed++) {
      const ash = after(randomSoup({ width: 32, height: 32, seed }), 1000, rule)
      expectIndependence(ash, 256 - seed, `seed ${seed}`)
    }
  })
})
