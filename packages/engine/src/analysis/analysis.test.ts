import { describe, expect, test } from 'vitest'
import { catalog } from '../catalog'
import { createDirectStepper } from '../steppers/createDirectStepper'
import { census, createUniverse, randomSoup } from '../index'
import { resolvePattern } from '../rules/resolvePattern'
import { Simulation } from '../steppers/simulation'
import { toPatternData } from '../formats/toPatternData'
import { inspectCell } from './inspect'

const rle = (id) => catalog.find((entry) => entry.id === id)!.rle
const simulate = (pattern, options = {}) =>
  new Simulation(resolvePattern(toPatternData(pattern), options), createDirectStepper, options)

function after(pattern, generations, options = {}) {
  const universe = createUniverse({ pattern, ...options })
  universe.step(generations)
  return universe.toPattern()
}

describe('census', () => {
  test("counts the R-pentomino's ash", () => {
    expect(census(after(rle('r-pentomino'), 1103))).toEqual([
      { apgcode: 'xs4_33', name: 'Block', count: 8 },
      { apgcode: 'xq4_153', name: 'Glider', count: 6 },
      { apgcode: 'xp2_7', name: 'Blinker', count: 4 },
      { apgcode: 'xs6_696', name: 'Beehive', count: 4 },
      { apgcode: 'xs5_253', name: 'Boat', count: 1 },
      { apgcode: 'xs6_356', name: 'Ship', count: 1 },
      { apgcode: 'xs7_2596', name: 'Loaf', count: 1 },
    ])
  })

  test.each(catalog.filter(({ category }) => ['stable', 'periodic', 'glider'].includes(category)))(
    '$name is one object in every phase',
    { tags: 'slow' },
    ({ rle, name, period }) => {
      for (let phase = 0; phase < period; phase++) {
        expect(census(after(rle, phase)), `phase ${phase}`).toMatchObject([{ name, count: 1 }])
      }
    },
  )

  test('writes runs of empty columns and several strips', () => {
    expect(census(rle('pulsar'))[0].apgcode).toBe('xp3_co9nas0san9oczgoldlo0oldlogz1047210127401')
    expect(census(rle('copperhead'))[0].apgcode).toMatch(/^xq10_/)
    expect(census(rle('queen-bee-shuttle'))[0].apgcode).toMatch(/^xp30_.*[wxy]/)
  })

  test('neighbours that leave each other alone are counted apart', () => {
    expect(census('2ob2o$2ob2o!')).toEqual([{ apgcode: 'xs4_33', name: 'Block', count: 2 }])
  })

  test('what has not settled has no code', () => {
    expect(census('2o20b2o$2o19b2o$22bo!')).toContainEqual({ apgcode: null, count: 1 })
    expect(census('2o$o!')).toEqual([{ apgcode: null, count: 1 }])
  })

  test('an object across the corner of a torus is whole', () => {
    expect(census('x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o6bo!')).toMatchObject([
      { name: 'Block', count: 1 },
    ])
  })

  test('refuses what is past its bounds', () => {
    expect(() => census(randomSoup({ width: 700, height: 700, seed: 1 }))).toThrow('200,000')
    expect(() => census('x = 1, y = 1, rule = /2/3\nA!')).toThrow('two states')
  })
})

describe('inspecting a cell', () => {
  test.each([
    ['3o!', 0, 0, 'loneliness', 1, 0],
    ['3o!', 1, 0, 'survival', 2, 1],
    ['3o!', 1, 1, 'birth', 3, 1],
    ['3o!', 0, 1, 'empty', 2, 0],
    ['3o$3o!', 1, 0, 'overcrowding', 5, 0],
    ['x = 3, y = 1, rule = B3/S13\n3o!', 1, 0, 'arrangement', 2, 0],
    ['x = 2, y = 1, rule = 345/2/4\nAB!', 1, 0, 'ageing', 1, 3],
    ['x = 2, y = 2, rule = B2/S2V\n2o$2o!', 0, 0, 'survival', 2, 1],
  ])('%j at %i, %i: %s', (pattern, x, y, fate, neighbours, nextState) => {
    const inspection = inspectCell(toPatternData(pattern), x, y)
    expect(inspection).toMatchObject({ fate, nextState })
    expect(inspection.neighbours).toHaveLength(neighbours)
  })

  test.each([
    'T5,4',
    'P5,4',
    'T5+2,4',
    'T5,4-1',
    'K5*,4',
    'K5,4*',
    'K6*+1,4',
    'C5,4',
    'S5',
    'T1,2',
  ])('foretells every cell on %s', (suffix) => {
    for (let seed = 0; seed < 20; seed++) {
      const simulation = simulate('x = 0, y = 0\n!', { rule: `B3/S23:${suffix}` })
      const { columns: width, rows: height } = simulation.grid!
      for (const cell of randomSoup({ width, height, seed }).cells())
        simulation.stepper.set(...cell)
      const each = (read) =>
        Array.from({ length: width * height }, (_, i) => read(i % width, Math.floor(i / width)))
      const foretold = each((x, y) => inspectCell(simulation.snapshot(), x, y).nextState)
      simulation.advance(1)
      expect(each((x, y) => simulation.stepper.get(x, y))).toEqual(foretold)
    }
  })
})
