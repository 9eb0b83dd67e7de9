import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { furtherRules, soupOf, tubes } from '../../test/furtherExamples'
import { census, createUniverse, formatPattern, identify, parsePattern, readPattern } from '..'
import { inspectCell, RepeatWatcher } from '../analysis'
import { unwrapPattern } from '../pattern'
import { everyStepper, Simulation } from '../steppers'
import { everyFamily, parseRule, placePattern, traitsOf } from '.'

const read = (text: string) => parseRule(text, { families: everyFamily }).rule
const cellsOf = (pattern) => [...pattern.cells()].join(' ')
const refusal = (code: string, words: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(words) })
const rle = (rule: string, data: string) => `x = 0, y = 0, rule = ${rule}\n${data}`

test.each([
  ['b3s23history', 'LifeHistory', 7],
  ['HighLife Super', 'B36/S23Super', 26],
  ['23/03', 'B03/S23', 2],
  ['w030', 'W30', 2],
])('%s is named %s', (text, name, states) => expect(read(text)).toMatchObject({ name, states }))

test('a rule is parsed once', () => expect(read('B38/S23Super')).toBe(read('B38/S23Super')))

test.each([
  ['JvN29', 'unsupported-rule', 'von Neumann'],
  ['Nobili32', 'unsupported-rule', 'ruleFiles'],
  ['Hutton32', 'unsupported-rule', 'von Neumann'],
  ['Codd', 'unsupported-rule', 'ruleFiles'],
  ['MyRule', 'bad-rule', 'ruleFiles'],
  ['W256', 'bad-rule', '255'],
  ['B03/S23/4', 'unsupported-rule', 'Generations with B0'],
  ['PCA_1', 'unsupported-rule', 'partitioned'],
  ['UnheardHistory', 'bad-rule', 'ruleFiles'],
  ['B3/S23:T0,5+1', 'bad-grid', 'above 0'],
])('%s is refused by name', (text, code, words) => {
  expect(() => read(text)).toThrow(refusal(code, words))
})

test('every family is written and read back whole', () => {
  const rules = fc.oneof(...Object.values(furtherRules))
  const boards = fc.oneof(fc.constantFrom('', ':T24,14'), tubes)
  fc.assert(
    fc.property(rules, boards, fc.constantFrom('rle', 'macrocell'), (rule, board, format) => {
      const pattern = { ...soupOf(rule + board, 1), generation: 5 }
      const copy = parsePattern(formatPattern(pattern, format))
      expect({ ...copy, cells: cellsOf(copy) }).toEqual({ ...pattern, cells: cellsOf(pattern) })
    }),
    { seed: 3, numRuns: 40 },
  )
})

test('whoever lacks the families refuses their patterns, and never runs them as Life', () => {
  for (const rule of ['B03/S23', 'W30', 'B3/S23:T0,9']) {
    const pattern = unwrapPattern(parsePattern(rle(rule, 'o!')))
    expect(() => placePattern(pattern, pattern.rule, pattern.grid)).toThrow(/not supported/)
  }
})

describe('marks', () => {
  const TEXT = rle('LifeSuper', 'ABCDEpA!')
  const LIVE = '0,0,1 2,0,1 4,0,1 5,0,1'

  test('are kept by default, and all count', async () => {
    const fromFile = await readPattern(new Blob([TEXT]))
    for (const { rule, population, warnings } of [
      fromFile,
      createUniverse({ pattern: TEXT }).toPattern(),
      createUniverse({ pattern: fromFile }).toPattern(),
    ]) {
      expect([rule, population, warnings]).toEqual(['LifeSuper', 6, []])
    }
  })

  test('are dropped on request, with a warning', () => {
    const pattern = parsePattern(TEXT)
    for (const plain of [
      parsePattern(TEXT, { marks: false }),
      createUniverse({ pattern, marks: false }).toPattern(),
    ]) {
      expect([plain.rule, cellsOf(plain)]).toEqual(['B3/S23', LIVE])
      expect(plain.codedWarnings).toEqual([refusal('states-dropped', 'marks')])
    }
    for (const rule of ['HighLife', 'Star Wars', 'WireWorld'])
      expect(cellsOf(createUniverse({ pattern, rule }).toPattern())).toBe(LIVE)
  })

  test('have names and colours, and explain a cell', () => {
    const { stateName, stateColor, isAlive } = traitsOf(read('LifeHistory'))
    expect([stateName(6), stateColor(4), isAlive(5), isAlive(2)]).toEqual([
      'boundary',
      '#ff0000',
      true,
      false,
    ])
    const pattern = unwrapPattern(parsePattern(rle('LifeHistory', 'ACE$BD!')))
    const { neighbours, nextState, fate } = inspectCell(pattern, 1, 1, everyFamily)
    expect([neighbours.length, nextState, fate]).toEqual([3, 3, 'birth'])
  })
})

describe('a tube', () => {
  test('centres other patterns across it, and refuses cells outside', () => {
    const universe = createUniverse({ rule: 'Life:P0,7', pattern: '#CXRLE Pos=40,40\n3o!' })
    expect(universe.toPattern()).toMatchObject({
      tube: { topology: 'bounded', rows: 7 },
      bounds: { x: 40, y: 3 },
    })
    expect(universe.toPattern().grid).toBeUndefined()
    universe.set(-1e12, 6, 1)
    expect(() => universe.set(0, 7, 1)).toThrow(refusal('does-not-fit', '∞×7'))
    expect(() => createUniverse({ rule: 'Life:T2,0', pattern: '3o!' })).toThrow(
      refusal('does-not-fit', 'tube'),
    )
  })

  test('gives way to another board, with a warning', () => {
    const pattern = parsePattern(rle('Life:T0,7', '3o!'))
    for (const options of [{ topology: 'infinite' }, { columns: 9 }, { rule: 'Life:T0,0' }]) {
      const { tube, codedWarnings } = createUniverse({ pattern, ...options }).toPattern()
      expect([tube, codedWarnings]).toEqual([undefined, [refusal('grid-differs', ':T0,7')]])
    }
  })

  test('drops the cells of a file that lie outside it', () => {
    const { population, warnings } = parsePattern(rle('Life:T0,2', 'o$o$o!'))
    expect([population, warnings]).toEqual([2, [expect.stringContaining('1 cell')]])
  })
})

describe('analysis', () => {
  test.each([
    ['B3/S23', 8],
    ['B2/S34H', 12],
    ['B2-a/S12', 8],
    ['W30', 1],
    ['W90', 2],
  ])('%s has %i symmetries', (text, count) => {
    expect(traitsOf(read(text)).symmetries).toHaveLength(count)
  })

  test('under a hexagonal rule, every apgcode reads back as the object that it names', () => {
    const rule = 'B3/S23H'
    const codes = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
      const universe = createUniverse({ pattern: soupOf(rule, seed) })
      universe.step(200)
      return census(universe.toPattern()).map(({ apgcode }) => apgcode)
    })
    expect(new Set(codes).size).toBeGreaterThan(8)
    for (const apgcode of new Set(codes)) {
      expect(census({ ...parsePattern(apgcode), rule })).toEqual([{ apgcode, count: 1 }])
    }
  })

  test('a census runs where the background is steady, and elsewhere says why not', () => {
    expect(census(rle('B0123478/S01234678', '2o$2o!'))).toEqual([
      { apgcode: 'xs4_33', name: 'Block', count: 1 },
    ])
    expect(() => census(rle('B03/S23', 'o!'))).toThrow(refusal('unsupported-rule', 'no sense'))
    expect(() => census(rle('Life:T0,9', 'o!'))).toThrow(refusal('unsupported-grid', 'tube'))
  })

  test('under B0, cells repeat only when the background does too', () => {
    // Every cell flips, so a lone one always differs from the background.
    const pattern = parsePattern(rle('B012345678/S', 'o!'))
    const start = unwrapPattern(pattern)
    const watcher = new RepeatWatcher(new Simulation(start, everyStepper), start)
    while (!watcher.settled) watcher.advance(1, Infinity)
    expect(watcher.settled).toEqual({ kind: 'periodic', period: 2, since: 0 })
    expect(identify(pattern)).toMatchObject({ kind: 'oscillator', period: 2 })
  })
})
