import { expect, test } from 'vitest'
import { parseCommonPattern } from './common'
import { parsePattern } from './parsePattern'
import { GLIDER, pictureOf, refusal } from './test/helpers'

const ASSIGNED = 'g[0][1] = 1;\ng[1][2] = 1;\n@\ng[2][0] = 1;\ng[2][1] = 1;\ng[2][2] = 1;'
const FLAT = 'np.array([0,1,0,0,0,1,1,1,1])'

/** A row of three cells with one state, and a fourth with another. */
const records = (live: object, dead: object) =>
  JSON.stringify([0, 1, 2, 3].map((x) => ({ x, y: 0, ...(x < 3 ? live : dead) })))

test.each([
  '[ ][x][ ]\n[ ][ ][x]\n[x][x][x]',
  '[0][1][0]\n[0][0][1]\n[1][1][1]',
  '[.][O][.]\n[.][.][O]\n[O][O][O]',
  '> [] [#] []\r\n> [] [] [#]\r\n> [#] [#] [#]',
  'x,y\n1,0\n2,1\n// 9,9\n0,2\n1,2\n2,2',
  '0 1 0\n0 0 1\n// 1 0 1\n1 1 1',
  '// 1 0 1\n0 1 0\n0 0 1\n1 1 1\n// 1 0 1',
  '0 1 0\n0 0 1\n/*\n1 0 1\n*/\n1 1 1',
  '/*\n0 1 0\n0 0 1\n1 1 1\n*/',
  ...['// g[1][1] = 1;', '# g[1][1] = 1', '/*\ng[1][1] = 1;\n*/', 'f(); // g[1][1] = 1'].map(
    (comment) => ASSIGNED.replace('@', comment),
  ),
  ASSIGNED.replace('@', '').replaceAll('= 1', "= '#'"),
  ASSIGNED.replace('@', '').replace(/^/gm, '// '),
  `/*\n${ASSIGNED.replace('@', '')}\n*/`,
  `${FLAT}.reshape(3,3)`,
  `print(${FLAT}.reshape(3,3))`,
  `g = ${FLAT}.astype(bool).reshape((-1, 3))`,
  'np.array([[0,0,1],[1,0,1],[0,1,1]]).T',
  'np.array([0,0,1,1,0,1,0,1,1]).reshape(3, 3).transpose()',
])('reads a glider in %j', (text) => expect(pictureOf(parsePattern(text))).toEqual(GLIDER))

test.each([
  ['[[-1,0],[0,0],[1,0]]', ['OOO']],
  ['[(-1, 0), (0, 0), (1, 0)]', ['OOO']],
  ['{"cells":[[-1,0],[0,0],[1,0]]}', ['OOO']],
  ['{"cells":[[-1,0,1],[0,0,1],[1,0,1]]}', ['OOO']],
  ['-1 0\n0 0\n1 0', ['OOO']],
  ['(-1, 0), (0, 0), (1, 0), (0, 1)', ['OOO', '.O.']],
  ['1 2\n1 1\n1 0', ['O', 'O', 'O']],
  [records({ status: 'alive' }, { status: 'dead' }), ['OOO']],
  [records({ dead: false }, { dead: true }), ['OOO']],
  [records({}, { isDead: true }), ['OOO']],
  [records({ active: true }, { active: false }), ['OOO']],
  [records({ living: true }, { living: false }), ['OOO']],
  [',0,1\n0,1,1\n1,1,1', ['OO', 'OO']],
  ['   0  1\n0  1  1\n1  1  1', ['OO', 'OO']],
  [',0,1,2\n0,1,1,1', ['OOO']],
])('reads %j', (text, rows) => expect(pictureOf(parsePattern(text))).toEqual(rows))

test.each([
  ['🟦🟦🟦🟦🟦\n🟦⬛⬛⬛🟦\n🟦🟦🟦🟦🟦', '"🟦" fills the border', 3],
  ['XXXXX\nX.O.X\nX..OX\nXOOOX\nXXXXX', '"X" fills the border', 21],
  ['####\n#  #\n####', '"#" fills the border', 10],
  ['0 1 0\n0 0 1\n// 1 0 1\n1 1 1', 'commented out', 5],
  ['.O.\n..O\n// O.O\nOOO', 'Line 3 is commented out', 7],
  ['#Life 1.06\n0 0\n// 9 9\n1 0', 'Line 3 is commented out', 3],
  ['np.rot90([[0,1,0],[0,0,1],[1,1,1]])', 'Ignored "rot90"', 5],
  ['g = np.array([[0,1,0],[0,0,1],[1,1,1]]); g = g.T', 'Ignored ".T"', 5],
])('%j warns of %j', (text, words, population) => {
  expect(parsePattern(text)).toMatchObject({
    population,
    warnings: expect.arrayContaining([expect.stringContaining(words)]),
  })
})

test.each([
  '#C Rule: B36/S23\nx = 3, y = 3\nbo$2bo$3o!',
  '# rule = B36/S23\nx = 3, y = 3\nbo$2bo$3o!',
  '#C rule HighLife\nbo$2bo$3o!',
  '#Life 1.05\n#D rule: B36/S23\n#P 0 0\n.*.\n..*\n***',
  'x = 3, y = 3\nbo$2bo$3o!\n#C The rule is HighLife.',
  '!Glider\n.O.\n..O\nOOO\n\n!Rule: 23/36',
])('runs the rule that %j states', (text) => {
  expect(parsePattern(text)).toMatchObject({ rule: 'B36/S23', population: 5, warnings: [] })
  expect(parseCommonPattern(text)).toBeUndefined()
})

test.each([
  '#C It also works in the rule B36/S23.\nbo$2bo$3o!',
  '#C Runs in HighLife, and nowhere else.\nbo$2bo$3o!',
  '!Name: g\n!B36/S23\n.O.\n..O\nOOO',
  '!b36s23\n.O.\n..O\nOOO',
  'bo$2bo$3o! B36/S23',
  'bo$2bo$3o! B2o/S2m34H',
])('warns of the rule in a comment of %j', (text) => {
  const { rule, warnings } = parsePattern(text)
  expect(rule).toBeUndefined()
  expect(warnings).toEqual([expect.stringContaining('only in a comment')])
  expect(parseCommonPattern(text)).toBeUndefined()
})

test.each([
  '#C Rule: B3/S23\nbo$2bo$3o!',
  '#C B36/S23\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!',
  '!Replicator\n.O.\n..O\nOOO',
  'OOO\nO.O\nOOO',
  '// .O.\n// ..O\n// OOO',
  `${FLAT}.reshape(3,3).T`,
])('has no doubt about %j', (text) => expect(parsePattern(text).warnings).toEqual([]))

test.each([
  ['x = 3, y = 3, rule = Life 1.05\nbo$2bo$3o!', 'bad-rule', 'Life 1.05'],
  [records({ shown: true }, { shown: false }), 'no-pattern', '"shown"'],
  [records({}, { active: false }), 'no-pattern', '"active"'],
  [`${FLAT}.reshape(2,4)`, 'no-pattern', 'do not fit'],
  [`${FLAT}.reshape(n, n)`, 'no-pattern', 'running the code'],
  ['- [x]\n- [ ]\n- [x]', 'no-pattern', 'no pattern'],
  ['(0),(1),(0)\n(0),(0),(1)\n(1),(1),(1)', 'no-pattern', 'no pattern'],
])('refuses %j', (text, code, words) => {
  expect(() => parsePattern(text)).toThrow(refusal(code, words))
})
