import { describe, expect, test } from 'vitest'
import { createPattern, createUniverse, formatPattern, parsePattern, readPattern } from '../..'
import { GLIDER, pictureOf, refusal, SAMPLES } from '../test/helpers'

const codesOf = ({ codedWarnings }) => codedWarnings.map(({ code }) => code)
const cellsOf = (pattern) => [...pattern.cells()].map(([x, y]) => `${x},${y}`).join(' ')
const GLIDER_CELLS = '1,0 2,1 0,2 1,2 2,2'
const PAIRS = '1 0\n2 1\n0 2\n1 2\n2 2'
const PICTURES = [
  'OOO',
  '\t***',
  '**\n**',
  '.*.\n*.*',
  '-#-\n#-#',
  '0 1 1\n1 1 0',
  '[[0,1,1],[1,1,0]]',
]

describe('among several patterns', () => {
  const { rle, plaintext, macrocell, MCell } = SAMPLES
  const headed = [rle, plaintext, macrocell, MCell, SAMPLES['Life 1.06'], `x y\n${PAIRS}`]

  test.each(PICTURES)('a header or a signature beats the sketch %j', (sketch) => {
    for (const text of headed) {
      const pattern = parsePattern(`Like this:\n${sketch}\nIn full:\n${text}`)
      expect(pictureOf(pattern), text).toEqual(GLIDER)
      expect(codesOf(pattern)).toContain('text-ignored')
    }
  })

  test.each(PICTURES)('the picture %j is read if it is the first, with a warning', (first) => {
    for (const second of ['.O.\n..O\nOOO', '010\n001\n111']) {
      const pattern = parsePattern(`Like this.\n${first}\nAnd then this.\n${second}`)
      expect(pictureOf(pattern), second).toEqual(pictureOf(parsePattern(first)))
      expect(codesOf(pattern)).toContain('more-patterns')
    }
  })

  test.each([
    ['OO\nOO', '-#-\n--#\n###'],
    ['-#-\n#-#', '.O.\n..O\nOOO'],
    ['-O-\n--O\nOOO', 'OO\nOO'],
  ])('the picture %j is read before %j, on one line of HTML', (first, second) => {
    const pattern = parsePattern(`<p>${first}\nAnd then\n${second}</p>`.replaceAll('\n', '<br>'))
    expect(pictureOf(pattern)).toEqual(pictureOf(parsePattern(first)))
    expect(codesOf(pattern)).toContain('more-patterns')
  })

  test.each(['\n!Name: Block', '\n\n!Block'])('%j begins another plaintext', (between) => {
    const pattern = parsePattern(`${plaintext}${between}\nOO\nOO`)
    expect([pictureOf(pattern), codesOf(pattern)]).toEqual([GLIDER, ['more-patterns']])
  })

  test('a comment after a blank line is kept, if no picture follows it', () => {
    const { comments, warnings } = parsePattern(`${plaintext}\n\n!The end`)
    expect([comments, warnings]).toEqual([['It moves.', 'The end'], []])
  })

  test('each has the rule that is stated above it', () => {
    const text = 'Rule: B2/S\nOO\nOO\nRule: B36/S23\nbo$2bo$3o!\nRule: B34/S34\n2o$2o!'
    expect(parsePattern(text).rule).toBe('B36/S23')
    expect(parsePattern('010\n111\nAnd this.\n\n011\n110\nrule: B2/S').rule).toBeUndefined()
  })
})

describe('a pattern of the size of the board', () => {
  const placed = (pattern, side) =>
    cellsOf(createUniverse({ pattern, topology: 'bounded', columns: side, rows: side }).toPattern())

  test.each([
    'OO..\n....\n....\n....',
    'Look:\n##--\n----\n----\n----',
    'x = 4, y = 4\n2o!',
    '#CXRLE Pos=-9,5\nx = 4, y = 4\n2o!',
    'x,x,,\n,,,\n,,,\n,,,',
    '[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]',
    '{"width": 4, "height": 4, "cells": [{"x":0,"y":0},{"x":1,"y":0}]}',
    'P1 4 4 1100 0000 0000 0000',
    createPattern({ rows: [[1, 1, 0, 0], [], [], []] }),
  ])('keeps its margins, and on any other is centred: %j', (pattern) => {
    expect(placed(pattern, 4)).toBe('0,0 1,0')
    expect(placed(pattern, 6)).toBe('2,2 3,2')
  })
})

describe('a rule', () => {
  test.each([
    'Glider:Ann, 1970:B36/S23:B3678/S23678:4:1:1:3:3:bo$2bo$3o!',
    '5, B36/S23, 1, 1, 4, bo$2bo$3o!',
    '"Glider";"b36s23";"bo$2bo$3o!";"1970"',
    'bo$2bo$3o!\tB36/S23',
    'Glider,3/4/2001,1/2/70,B36/S23,bo$2bo$3o!',
    'Maze,HighLife,bo$2bo$3o!',
    '| Glider | B36/S23 | `bo$2bo$3o!` |',
    '{"rle": "bo$2bo$3o!", "box": [[0,0],[1,1]], "rule": "HighLife"}',
    '<p>Rule: B36/S23</p><pre>bo$2bo$3o!</pre>',
    '#C Rule: B36/S23 - HighLife\nbo$2bo$3o!',
    '#C Rule: 23/36, period 4\nbo$2bo$3o!',
    '**Rule:** B36/S23\n```\nbo$2bo$3o!\n```',
    '- Rule: B36/S23. Enjoy!\n\n.O.\n..O\nOOO',
    '* **Rule**: `B36/S23`\n\nbo$2bo$3o!',
    `#Life 1.06\n#C Rule: B36/S23\n${PAIRS}`,
    '!Name: Glider\n!The rule is B36/S23\n.O.\n..O\nOOO',
  ])('is run from %j', (text) => {
    const pattern = parsePattern(text)
    expect([pictureOf(pattern), pattern.rule]).toEqual([GLIDER, 'B36/S23'])
  })

  test('in a comment gives the cells their states and their board', () => {
    const pattern = parsePattern('#C Rule: /2/3:T8,8\nx = 2, y = 1\nAB!')
    expect([...pattern.cells()].join(' ')).toBe('3,4,1 4,4,2')
  })

  test.each([
    ['It runs in B36/S23, I think.\n010\n001\n111', 'B36/S23'],
    ['#C Works in Day & Night only\nbo$2bo$3o!', 'Day & Night'],
    ['#C Rule: MyTable\nbo$2bo$3o!', 'MyTable'],
    // Boards under Life, as they have been exported.
    ['#Life 1.06\n#D Name: Dot\n#D Rule: B36/S23\n0 0\n', 'B36/S23'],
    ['#Life 1.06\r\n#D Rule: Codd\r\n0 0\r\n', 'Codd'],
    ['!Name:\n!Rule:\n! Rule: B36/S23\nO\n', 'B36/S23'],
    ['!Name: Dot\n! The rule is HighLife\nO\n', 'HighLife'],
    ['[M2] (Lifeboard)\n#C Rule: B36/S23\n*$\n4 0 0 0 1\n', 'B36/S23'],
  ])('that %j only mentions is named', (text, rule) => {
    const pattern = parsePattern(text)
    expect(pattern.rule).toBeUndefined()
    expect(pattern.warnings).toContainEqual(expect.stringContaining(`"${rule}" is only`))
  })

  test.each([
    'B2o/S2m34H',
    'MAPIiWFslK7bou3JiCyO5FLzw',
    'B45/S34L',
    'Bxy/S34L',
    'B3/S23|B36/S23',
    'Life|HighLife',
    'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15',
    'MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15',
    'r2b4t4s10t19',
  ])('%s is run when a comment states it', (rule) => {
    const inHeader = parsePattern(`x = 3, y = 1, rule = ${rule}\n3o!`).rule
    expect(parsePattern(`#C Rule: ${rule}\n3o!`).rule).toBe(inHeader)
  })

  test.each(['Runs in B3/S23', 'Runs in 1,000 steps', 'Found 3/4/2001', 'The rule of thumb'])(
    'is not seen in %j',
    (comment) => expect(parsePattern(`#C ${comment}\nbo$2bo$3o!`).warnings).toEqual([]),
  )

  test.each(['rle', 'plaintext', 'life106', 'macrocell'])('stays Life through %s', (format) => {
    const pattern = { ...parsePattern('#r B3/S23\n3o!'), comments: ['The rule is B36/S23'] }
    expect(parsePattern(formatPattern(pattern, format)).rule).toBe('B3/S23')
  })

  test('that is only mentioned is not run after a change to RLE', () => {
    const pattern = parsePattern('#Life 1.06\n#D Rule: B36/S23\n0 0')
    expect(parsePattern(formatPattern(pattern)).rule).toBe('B3/S23')
  })

  test.each([
    ['Bugs', 'R5,C0,M1,S34..58,B34..45,NM', 'B3567/S15678'],
    ['majority', 'R4,C0,M1,S41..81,B41..81,NM', 'B45678/S5678'],
  ])('called %s must be spelt out in a text, but not in an option', (rule, ours, theirs) => {
    const reading = () => parsePattern(`x = 1, y = 1, rule = ${rule}\no!`)
    for (const spelling of [ours, theirs]) expect(reading).toThrow(refusal('bad-rule', spelling))
    expect(createUniverse({ rule }).toPattern().rule).toBe(
      createPattern({ cells: [], rule: ours }).rule,
    )
  })
})

test.each([
  ['"width": 6, "height": 5, "wrap": true', { topology: 'torus', columns: 6, rows: 5 }],
  ['"width": 6.0, "height": 5.0, "wrap": true', { topology: 'torus', columns: 6, rows: 5 }],
  ['"size": [6, 5], "wrap": false', { topology: 'bounded', columns: 6, rows: 5 }],
  ['"topology": "klein", "board": {"cols": 6, "rows": 5}', { topology: 'klein', columns: 6 }],
  ['"topology": "torus"', { topology: 'torus', columns: 3, rows: 3 }],
])('JSON with %s keeps its board', (keys, grid) => {
  const pattern = parsePattern(`{"grid": ["010", "001", "111"], ${keys}, "rule": "B36/S23"}`)
  expect(pattern).toMatchObject({ grid, rule: 'B36/S23', warnings: [] })
  expect(cellsOf(pattern)).toBe(GLIDER_CELLS)
})

test.each([
  `25 25 60\n5\n${PAIRS}`,
  `10\n10\n${PAIRS}`,
  `9 9\n100\n5\n${PAIRS}`,
  '3\n3\n100\n0 1 0\n0 0 1\n1 1 1',
  '3 3 100\n0 1 0\n0 0 1\n1 1 1',
  `${PAIRS}\n-1 -1`,
  `10 10\n5\n${PAIRS}\n-1 -1`,
  'g[0][0] = 1\ng[0][1] = 1\ng[1][2] = 1\ng[2][0] = 1\ng[2][1] = 1\ng[2][2] = 1\ng[0][0] = 0',
  'x,y,note\n-,-,\n1,0,x y\n2,1,\n0,2,\n1,2,\n2,2,',
  'Glider,,\n,,\n0,1,0\n0,0,1\n1,1,1',
  'Glider,,\n,,\n,x,\n\n,,x\nx,x,x',
  '0\t1\t0\n\n0\t0\t1\n1\t1\t1',
  'x,y,note\n1,0,"a; ""b"" | # the\nsecond line, 9,9"\n2,1,"`c`"\n0,2,\n1,2,\n2,2,\n',
  'note;y;x\n"top; 1";0;1\n;1;2\n;2;0\n;2;1\n;2;2',
  'x,y,z,note\n0,0,0,a\n1,0,1,b\n2,1,1,c\n0,2,1,d\n1,2,1,e\n2,2,1,f',
  'P1\n# A glider\n3 3\n0100\n01111',
  'P1# A glider\n3 3\n010001111',
  'P2 3 3 9\n9 0 9 9 8\n1 0 2 0',
  'P2 4 4 255\n0 255 0 0 0 0 255 0 255 255 255 0 0 0 0 0',
  `P3 3 3 1\n${[...'101110000'].map((bit) => `${bit} ${bit} ${bit}`).join('\n')}`,
])('reads %j in its place', (text) => expect(cellsOf(parsePattern(text))).toBe(GLIDER_CELLS))

test('-1 -1 is a cell among other negative ones, or under a header', () => {
  for (const text of ['0 -1\n0 0\n-1 0\n-1 -1', 'x,y\n0,0\n1,0\n0,1\n-1,-1'])
    expect(parsePattern(text).population).toBe(4)
})

test('a count shows that scattered pairs are cells', () => {
  expect(cellsOf(parsePattern('20 20\n2\n3 4\n15 9'))).toBe('3,4 15,9')
})

test.each([
  ['P4\n3 3\n', [0x40, 0x20, 0xe0]],
  ['P5 # grey\n3 3 65535\n', [...'101110000'].flatMap((bit) => [255 * bit, 10])],
  ['P6 3 3 255\r', [...'101110000'].flatMap((bit) => Array(3).fill(32 + 200 * bit))],
])('reads the raw image %j', async (header, data) => {
  const file = Buffer.concat([Buffer.from(header), Buffer.from(data)])
  expect(cellsOf(await readPattern(file))).toBe(GLIDER_CELLS)
  await expect(readPattern(file.subarray(0, -1))).rejects.toThrow('cut short')
})

test('reads the states of typed WireWorld, with its gaps', () => {
  expect(pictureOf(parsePattern('A diode:\n  ..\ntH. ..\n  ..'))).toEqual([
    '..33..',
    '2O3.33',
    '..33..',
  ])
})

test.each([
  ['x,y\n1,0\n\n2,1\nabc,2\n1,2', 'no-pattern', '"abc, 2"', 5],
  ['x,y,note\n#N/A,0,top\n2,1,side', 'no-pattern', '"#n/a, 0, top"', 2],
  ['x,y,alive\n1,0,\n2,1,', 'no-pattern', 'which cells are alive', 1],
  ['x,y,note\n1,0,\n2,1,"open\n3,3,', 'no-pattern', 'never closed', 3],
  ['x,y\n1,0\n2,one', 'no-pattern', '"2, one"', 3],
  ['Glider\n0,1,0\n0,0,1\n1,7,1', 'no-pattern', '"7"', 4],
  ['1 0\n2\n0 2\n1 2\n2 2', 'no-pattern', '"2"', 2],
  ['[[0,1,0],\n[0,0,1],\n[1,2,1]]', 'no-pattern', '"2"', 3],
  ['{"cells": [[null,0],[2,1],[0,2]]}', 'no-pattern', '"null, 0" is not a cell', 1],
  ['x,y,a,b\n0,0,0,1\n1,0,1,0\n2,0,1,1', 'no-pattern', 'which cells are alive', 1],
  ['P1\n3 3\n010\n001', 'bad-pattern', 'ends before', 4],
  ['P1\n3 2\n010\n001\n111', 'bad-pattern', 'more pixels', 5],
  ['P1\n3 2\n010\n021', 'bad-pattern', '"2" is not a pixel', 4],
  ['@RULE b3s23\n@SYMMETRY C1\n@CENSUS TABLE\nxs4_33 20', 'no-pattern', 'apgsearch', 1],
  [`${'['.repeat(65)}1${']'.repeat(65)}`, 'limit', 'limit of 64', 1],
])('refuses %j, and names the line', (text, code, words, line) => {
  expect(() => parsePattern(text)).toThrow(refusal(code, words, line))
})
