import fc from 'fast-check'
import { expect, test } from 'vitest'
import { furtherRules, soupOf, tubes } from '../../test/furtherExamples'
import { createPattern, createUniverse, formatPattern, parsePattern, type Pattern } from '..'

const whole = (pattern: Pattern) => ({ ...pattern, cells: [...pattern.cells()] })
const throughJson = (pattern: Pattern): string => JSON.parse(JSON.stringify({ pattern })).pattern
const expectKept = (pattern: Pattern) =>
  expect(whole(parsePattern(throughJson(pattern)))).toEqual(whole(pattern))

test('JSON keeps a pattern of any family whole, and whatever a spread has changed', () => {
  const rules = fc.oneof(
    ...Object.values(furtherRules),
    fc.constantFrom('Life', '345/2/256', 'WireWorld', 'Langtons-Ant'),
  )
  const boards = fc.oneof(fc.constantFrom('', ':T24+3,15', ':K24*,14', ':S17'), tubes)
  const notes = { name: 'Soup é', author: 'Ada', comments: ['x = 1, y = 1', '', '[M2]'] }
  fc.assert(
    fc.property(rules, boards, fc.nat(), (rule, board, generation) => {
      expectKept({ ...soupOf(rule + board, 1), ...notes, generation })
    }),
    { seed: 12, numRuns: 60 },
  )
})

test.each([
  ['no cells', createPattern({ cells: [] })],
  ['no cells on a grid', createPattern({ cells: [], rule: 'LifeHistory:P9,7' })],
  ['no rule, far away', createPattern({ cells: [[-(2 ** 52), 2 ** 52]] })],
  ['Larger than Life', soupOf('Bosco:T24,14', 1)],
  ['fewer states than its rule', createPattern({ rows: [[1, 0, 1]], rule: 'WireWorld' })],
  [
    'a rule file',
    createPattern({
      rows: [[1, 2]],
      rule: 'Mine',
      ruleFiles: [
        '@RULE Mine\n\n@TABLE\n# Why!\nn_states:3\nneighborhood:Moore\nsymmetries:none\n',
      ],
    }),
  ],
])('JSON keeps a pattern with %s', (_, pattern) => expectKept(pattern))

test('JSON keeps trillions of cells in a few lines', () => {
  const levels = Array.from({ length: 27 }, (_, at) => `${at + 4} ${`${at + 1} `.repeat(4)}`)
  const vast = parsePattern(`[M2]\n**$**$\n${levels.join('\n')}`)
  const text = throughJson(vast)
  expect(text.length).toBeLessThan(1000)
  expect(parsePattern(text)).toMatchObject({ population: 2 ** 56, bounds: vast.bounds })
})

test('a hand-made pattern needs only its cells, and its warnings are its coded ones', () => {
  const cells = (): [number, number, number][] => [[3, 4, 1]]
  expect(formatPattern({ cells })).toBe('#CXRLE Pos=3,4\nx = 1, y = 1\no!\n')
  const codedWarnings = [{ code: 'guessed', message: 'A guess.' }] as const
  const pattern = createUniverse({ pattern: { cells, codedWarnings } }).toPattern()
  expect(pattern).toMatchObject({ codedWarnings, warnings: ['A guess.'] })
})
