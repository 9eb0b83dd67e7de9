import { describe, expect, test } from 'vitest'
import { hasBgolly, race } from '../../../test/bgolly'
import { createPattern, createUniverse, formatPattern, parsePattern } from '../..'

const TABLE = `@RULE Grow
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:rotate4
var a={1,2}
0,1,0,0,0,2
`
const TREE = `@RULE Grow
@TREE
num_states=2
num_neighbors=4
num_nodes=5
1 0 1
2 0 0
3 1 1
4 2 2
5 3 3
`
const CELL = 'x = 1, y = 1, rule = Grow\nA!\n'

function populationNext(options) {
  const universe = createUniverse(options)
  universe.step()
  return universe.population
}

describe.each([
  // Golly loads these.
  [TABLE, ',2\n', ',2\n@colors\n1 2 3\n'],
  [TABLE, '@TABLE', '@TABLE is below.\n@TREE is not.\n@TABLE'],
  [TABLE, '0,0,2', '0,0,2;'],
  [TABLE, ':3', ':3 (three)'],
  [TABLE, '@TABLE', 'Try:\n```\nx = 2, y = 1, rule = Grow\n2A!\n```\n@TABLE'],
  [TREE, '=2', '=2 (two)'],
  // It refuses these as they stand.
  [TABLE, 'vonNeumann', 'vonneumann'],
  [TABLE, 'rotate4', 'Rotate4'],
  [TABLE, ':3', ' = 3'],
  [TABLE, /(neigh.*\n)(symm.*\n)/, '$2$1'],
  [TABLE, /(symm.*\n)(var.*\n)/, '$2$1'],
  [TABLE, '@TABLE', '@TABLE '],
  [TABLE, '@TABLE', '  @TABLE of growth'],
  [TABLE, 'var a', 'var\ta'],
  [TABLE, '0,1,0,0,0,2', '010002 # grow'],
  [TABLE, ',2\n', ',2\n @COLORS\n1 2 3 4\n'],
  [TREE, '1 0 1', '  # leaves\n1 0 1 # itself'],
])('rule file %#', (plain, part, other) => {
  const file = plain.replace(part, other)

  test('runs, before its pattern or after it', () => {
    for (const pattern of [CELL + file, file + CELL])
      expect(populationNext({ pattern })).toBe(plain === TABLE ? 5 : 1)
  })

  test.skipIf(!hasBgolly)('is written so that Golly runs it', () => {
    const pattern = parsePattern(CELL + file)
    const written = formatPattern(pattern)
    const { ours, theirs } = race(pattern, 2, 'RuleLoader', written.slice(written.indexOf('@RULE')))
    expect(theirs).toBe(ours)
  })
})

test('a file that Golly loads is written as it was given', () => {
  const file = TABLE.replace('0,0,2', '0,0,2  # Grow.\n\n# The end')
  expect(formatPattern(parsePattern(CELL + file))).toContain(file)
})

test.each(['GameOfLife', 'Life', 'Conway', 'HighLife', 'Bugs'])(
  'a table called %s is run',
  (name) => {
    const [pattern, file] = [CELL, TABLE].map((text) => text.replace('Grow', name))
    expect(populationNext({ pattern: pattern + file })).toBe(5)
    expect(populationNext({ pattern, ruleFiles: [file] })).toBe(5)
  },
)

test('a table called Life that is Life runs as the built-in rule, which is faster', () => {
  const variables = [...'abcdefgh'].map((name) => `var ${name}={0,1}\n`).join('')
  const file = `@RULE Life\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute\n${variables}a,1,1,1,0,0,0,0,0,1\n1,1,1,0,0,0,0,0,0,1\n1,a,b,c,d,e,f,g,h,0`
  expect(createPattern({ cells: [], rule: 'Life', ruleFiles: [file] }).rule).toBe('B3/S23')
})

test.each([
  ['', 'ABCDEF', '1,2,3,4,5,6'],
  [',0,2', 'ABCEH', '1,2,5,3,4'],
])("MCell's HistoricalLife%s is LifeHistory", (more, data, states) => {
  const table = '1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2'
  const pattern = parsePattern(`#MCell 4.20\n#GAME Rules table\n#RULE ${table}${more}\n#L ${data}`)
  expect([pattern.rule, [...pattern.cells()].map((cell) => cell[2]).join()]).toEqual([
    'LifeHistory',
    states,
  ])
})
