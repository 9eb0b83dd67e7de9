import { existsSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { hasBgolly, race } from '../../test/bgolly'
import { furtherRules, soupOf } from '../../test/furtherExamples'
import { census, createPattern, createUniverse, formatPattern, identify, parsePattern } from '..'
import { refusal } from '../formats/test/helpers'
import { unwrapPattern } from '../pattern'
import { hasKillingMarks } from './withoutMarks'

const history = (data: string) => `x = 0, y = 0, rule = LifeHistory\n${data}`
const liveCells = (pattern) =>
  [...pattern.cells()].filter(([, , state]) => state & 1).map(([x, y]) => [x, y])

function after(generations: number, options) {
  const universe = createUniverse(options)
  universe.step(generations)
  return universe.toPattern()
}

describe('a glider that meets cells in state 6', () => {
  const TEXT = 'x = 12, y = 12, rule = LifeHistory\n.A$2.A$3A6$8.4F$8.F$8.F!'
  const TABLE = '/usr/share/golly/Rules/LifeHistory.rule'

  test('dies, unless the marks are dropped', () => {
    expect(liveCells(after(100, { pattern: TEXT }))).toEqual([])
    const unmarked = after(100, { pattern: TEXT, marks: false })
    expect(unmarked.population).toBe(5)
    expect(unmarked.warnings).toContainEqual(expect.stringContaining('state 6'))
  })

  test.runIf(hasBgolly && existsSync(TABLE))('leaves what it leaves in bgolly', () => {
    const { ours, theirs } = race(
      parsePattern(TEXT),
      100,
      'RuleLoader',
      readFileSync(TABLE, 'latin1'),
    )
    expect(ours).toBe(theirs)
  })

  test('is never taken for a free glider', () => {
    const { kind, name, outcome } = identify(TEXT)
    expect([kind, name, outcome]).toMatchObject(['unknown', undefined, { kind: 'settles', at: 27 }])
    expect(() => census(TEXT)).toThrow(refusal('unsupported-rule', 'marks: false'))
    for (const format of ['plaintext', 'life106'] as const)
      expect(() => formatPattern(parsePattern(TEXT), format)).toThrow(
        refusal('does-not-fit', 'RLE'),
      )
    const universe = createUniverse({ pattern: TEXT })
    expect(universe.settle(200)?.since).toBeGreaterThan(20)
    expect(liveCells(universe.toPattern())).toEqual([])
  })
})

test('among cells in state 6, a trail of marks is change', () => {
  expect(createUniverse({ pattern: history('F9$.A$2.A$3A!') }).settle(20)).toBeNull()
})

test('no state but 6 changes which cells live', () => {
  const rules = fc.oneof(furtherRules.History, furtherRules.Super)
  fc.assert(
    fc.property(rules, fc.nat(), (rule, seed) => {
      const soup = soupOf(rule, seed)
      const cells = [...soup.cells()].filter(([, , state]) => state !== 6)
      const pattern = createPattern({ cells, rule })
      expect(hasKillingMarks(unwrapPattern(pattern))).toBe(false)
      expect(hasKillingMarks(unwrapPattern(soup))).toBe(cells.length < soup.population)
      expect(liveCells(after(6, { pattern }))).toEqual(
        liveCells(after(6, { pattern, marks: false })),
      )
    }),
    { seed: 6, numRuns: 20 },
  )
})

describe('where no mark kills', () => {
  const GLIDER = history('DAD$2BC$2AE!')

  test('identify and census go by the live cells', () => {
    expect(identify(GLIDER)).toMatchObject({
      kind: 'spaceship',
      name: 'Glider',
      period: 4,
      dx: 1,
      dy: 1,
    })
    expect(census(GLIDER)).toEqual([{ apgcode: 'xq4_153', name: 'Glider', count: 1 }])
    expect(identify(history('BD!'))).toEqual({ kind: 'empty', outcome: { kind: 'dies', at: 0 } })
  })

  test.each(['plaintext', 'life106'] as const)('%s holds the live cells', (format) => {
    expect(formatPattern(parsePattern(GLIDER), format)).toBe(
      formatPattern(parsePattern(GLIDER, { marks: false }), format),
    )
  })

  test.each([
    [2000, { period: 2, since: 1103 }, 1103],
    [50, null, 50],
  ])('settle(%i) goes by the live cells, and keeps the marks', (most, settled, generation) => {
    const pattern = history('D2A$2A$.A!')
    const universe = createUniverse({ pattern })
    expect(universe.settle(most)).toEqual(settled)
    expect(formatPattern(universe.toPattern())).toBe(formatPattern(after(generation, { pattern })))
  })
})
