import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { casesOf } from '../../../test/cases'
import { LifeError } from '../../errors'
import { parseCommonPattern } from '../common'
import { parsePattern } from '../parsePattern'
import { parsePatternData } from '../parsePatternData'
import { GLIDER, pictureOf, refusal } from '../test/helpers'
import { MAX_TABLE_TEXT } from '../paste/search'

const PICTURES = [
  '_X_\n__X\nXXX',
  '.0.\n..0\n000',
  '.#\n..#\n###',
  '. # .\n. . #\n# # #',
  ' #\n  #\n###',
  'bob\nbbo\nooo',
  'OXO\nOOX\nXXX',
  '⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛',
  '⬛️🟩⬛️\n⬛️⬛️🟩\n🟩🟩🟩',
  '□ ■ □\n□ □ ■\n■ ■ ■',
  '  ██\n    ██\n██████',
  '-O-/--O/OOO',
  '-O- --O OOO',
  '0 1 0; 0 0 1; 1 1 1',
  '| |X| |\n| | |X|\n|X|X|X|',
  '+---+\n|.O.|\n|..O|\n|OOO|\n+---+',
  '0 1 0\t\n0 0 1\t\n1 1 1',
  '|.#.|\n|..#|\n|###|',
  '3 3\n0 1 0\n0 0 1\n1 1 1',
  '3\n3\n010\n001\n111',
  '010\n\n001\n\n111',
  'Glider\n------\n.#.\n..#\n###\n\n--\nAnn',
  '# A glider\n.#.\n..#\n###',
  '> ```\n> 0 1 0\n> 0 0 1\n> 1 1 1\n> ```',
  '// -#-\n// --#\n// ###',
  '0;1;0\r\n0;0;1\r\n1;1;1\r\n',
  '"0","1","0"\n"0","0","1"\n"1","1","1"',
  ',x,\n,,x\nx,x,x\n,,',
  '\tO\t\n\t\tO\nO\tO\tO',
  '\t1\n\t\t1\n1\t1\t1',
  'FALSE\tTRUE\tFALSE\nFALSE\tFALSE\tTRUE\nTRUE\tTRUE\tTRUE',
  'A,B,C\n0,1,0\n0,0,1\n1,1,1',
  'Glider,,\n0,1,0\n0,0,1\n1,1,1',
  '0,1,2\n0,1,0\n0,0,1\n1,1,1',
  ',0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1',
  '   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1',
  '"","V1","V2","V3"\n"1",0,1,0\n"2",0,0,1\n"3",1,1,1',
  '0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00',
  '[[0 1 0]\n [0 0 1]\n [1 1 1]]',
  '[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]',
  '[[False  True False]\n [False False  True]\n [ True  True  True]]',
  '[[ 0, 1, 0 ],\n[ 0, 0, 1 ],\n[ 1, 1, 1 ]]',
  'glider = np.array([[0, 255, 0],  # top\n  [0, 0, 255],\n  [255, 255, 255]], dtype=np.uint8)',
  '[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]',
  '- [0, 1, 0]\n- [0, 0, 1]\n- [1, 1, 1]',
  'GLIDER = """\\\n.#.\n..#\n###"""',
  'const glider = `.O.\n..O\nOOO`',
  "const glider: string[] = ['.O.',\n  '..O',\n  'OOO'];",
  'String s = "010\\n" +\n  "001\\n" +\n  "111";',
  "[[' ', '*', ' '], [' ', ' ', '*'], ['*', '*', '*']]",
  '[" # ", "  #", "###"]',
  'static const int glider[3][3] = {\n  {0, 1, 0}, /* top */\n  {0, 0, 1},\n  {1, 1, 1},\n};',
  'int glider[] = {\n  0, 1, 0,\n  0, 0, 1,\n  1, 1, 1 };',
  'boolean[][] g = new boolean[][] {{false, true, false}, {false, false, true}, {true, true, true}};',
  'let g = vec![vec![Cell::Dead, Cell::Alive], vec![Cell::Dead, Cell::Dead, Cell::Alive], vec![Cell::Alive, Cell::Alive, Cell::Alive]];',
  'g := [][]int{{0, 1, 0}, {0, 0, 1}, {1, 1, 1}}',
  'G = [0 1 0; 0 0 1; 1 1 1];',
  'const g = [[_, X, _], [_, _, X], [X, X, X]]',
  '{"width": 3, "height": 3, "cells": [0,1,0,0,0,1,1,1,1]}',
  JSON.stringify(
    {
      board: {
        grid: [
          [0, 1, 0],
          [0, 0, 1],
          [1, 1, 1],
        ],
      },
    },
    null,
    2,
  ),
]

const LISTS = [
  'g[0][1] = 1;\ng[1][2] = 1;\ng[2][0] = 1; g[2][1] = 1; g[2][2] = 1;',
  'offsets = [(0,1), (1,0), (1,1)]\ncells = [(1,0), (2,1), (0,2), (1,2), (2,2)]',
  '{"rule": "B3/S23:T3,3", "author": null, "cells": [[1,0], [2,1], [0,2], [1,2], [2,2]]}',
  '1,0\n2,1\n0,2\n1,2\n2,2',
  '0 -1\n1 0\n\n-1 1\n# the rest\n0 1\n1 1',
  '5\n1 0\n2 1\n0 2\n1 2\n2 2',
  '10 10\n1 0\n2 1\n0 2\n1 2\n2 2',
  '1,0 2,1 0,2 1,2 2,2',
  'x,y\n1,0\n2,1\n0,2\n1,2\n2,2',
  '# x y\n1 0\n2 1\n0 2\n1 2\n2 2',
  'Cells,\n,\nx,y\n1,0\n2,1\n,\n0,2\n1,2\n2,2',
  'x,y,note\n1,0,the top\n2,1,\n0,2,left\n1,2,\n2,2,',
  'Y;X\n0;1\n1;2\n2;0\n2;1\n2;2',
  'row\tcol\n0\t1\n1\t2\n2\t0\n2\t1\n2\t2',
  ',x,y\n0,1,0\n1,2,1\n2,0,2\n3,1,2\n4,2,2',
  'x,y,alive\n0,0,false\n1,0,true\n2,1,true\n0,2,true\n1,2,true\n2,2,true',
  '(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)',
  'glider = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}',
  'List.of(new Point(1, 0), new Point(2, 1), new Point(0, 2), new Point(1, 2), new Point(2, 2));',
  'set(1, 0);\nset(2, 1);\nset(0, 2);\nset(1, 2);\nset(2, 2);',
  '[Cell(row=0, col=1), Cell(row=1, col=2), Cell(row=2, col=0), Cell(row=2, col=1), Cell(row=2, col=2)]',
  '[{x: 1, y: 0}, {y: 1, x: 2}, {x: 0, y: 2}, {x: 1, y: 2}, {x: 2, y: 2}]',
  '{"x":1,"y":0}\n{"x":2,"y":1}\n{"x":0,"y":2}\n{"x":1,"y":2}\n{"x":2,"y":2}',
  '{"x": [1, 2, 0, 1, 2], "y": [0, 1, 2, 2, 2]}',
  'new Set(["1,0", "2,1", "0,2", "1,2", "2,2"])',
  '{"cells": [[1,0,1],[2,1,1],[0,2,1],[1,2,1],[2,2,1]]}',
  'cells = [1,0, 2,1, 0,2, 1,2, 2,2]',
]

test.each([...PICTURES, ...LISTS])('reads %j', (text) => {
  expect(pictureOf(parsePattern(text))).toEqual(GLIDER)
})

test.each([
  ['-O-\nOOO\nOOO\n-O-', ['.O.', 'OOO', 'OOO', '.O.']],
  ['---\nOOO\n---', ['OOO']],
  ['OO\nOO\n\n010\n001\n111', ['OO', 'OO']],
  ['##\n##', ['OO', 'OO']],
  ['1 1\n1 1', ['OO', 'OO']],
  ['[[1, 1, 1]]', ['OOO']],
  ['#.#\n\n###', ['O.O', '...', 'OOO']],
  ['x\t\tx\n\t\t\n\tx\t', ['O.O', '...', '.O.']],
  ['x,y\n0,0\n5,0', ['O....O']],
  ['[[ True False]\n [False  True]]', ['O.', '.O']],
  ['⬛⬛⬛⬛\n⬛⬜⬜⬛\n⬛⬛⬛⬛', ['OO']],
])('reads %j', (text, rows) => expect(pictureOf(parsePattern(text))).toEqual(rows))

test.each([
  '010\n001\n111',
  '-O-\n--O\nOOO',
  'row,col\n0,1\n1,2',
  'const glider = [\n  [0, 1, 0],\n  [0, 0, 1],\n  [1, 1, 1],\n];',
  '{"cells": [{"x": 1, "y": 0}]}',
])('assumes nothing about %j', (text) => expect(parsePattern(text).warnings).toEqual([]))

test.each([
  ['1 0\n2 1\n0 2\n1 2\n2 2', 'the column before the row'],
  ['0 0\n0 1\n1 0\n1 1', 'could be rows of a picture'],
  ['[[1, 1], [1, 0]]', 'could be coordinates'],
  ['OXO\nOOX\nXXX', '"X" is read as alive'],
  ['10 10\n1 0\n2 1\n0 2\n1 2\n2 2', 'as a size'],
  ['010\n001\n111\n\n000\n101\n011', 'another pattern, from line 5'],
  ['{"a": [[1,1,1]],\n"b": [[1,0,1]]}', 'another pattern, from line 2'],
  ['{"birth": [3, 6], "rows": [[1,1,1]]}', 'Ignored "birth"'],
  ['Hello\n010\n001\n111', 'Ignored the text before'],
])('%j warns of %j', (text, words) => {
  expect(parsePattern(text).warnings).toContainEqual(expect.stringContaining(words))
})

test.each([
  '{"name": "Glider", "rule": "B36/S23", "description": "Hi", "rows": ["010", "001", "111"]}',
  '{"meta": {"name": "Glider", "comment": "Hi"}, "rule": {"birth": [3, 6], "survival": [2, 3]}, "rows": [[1,1,1]]}',
  '#N Glider\n#C Hi\n#R 23/36\n.#.\n..#\n###',
  '!Name: Glider\n!Hi\nrule = HighLife\nx,y\n1,0\n2,1',
])('keeps what %j says of itself', (text) => {
  const facts = { name: 'Glider', rule: 'B36/S23', comments: ['Hi'], warnings: [] }
  expect(parsePattern(text)).toMatchObject(facts)
})

test.each([
  ['0,1,0\n0,2,1\n1,1,1', '"2"'],
  ['-O-\n-?O\nOOO', 'pattern'],
  ['010\n001\n1q1\n111', '"1q1", on line 3'],
  ['#*#\n*#*', 'could be the live cells'],
  ['10\n11\n100\n101', 'list of numbers'],
  ['[[0,1,0],\n[0,0,1],\n[1,1,1],', 'cut short'],
  ['[[0 1 ... 0]\n [1 1 ... 1]]', 'one symbol for dead cells'],
  ['[(1,0), (2,1), corner, (1,2), (2,2)]', '"corner"'],
  ['smoker,married,retired\n0,1,0\n1,1,0', 'table of data'],
  ['year,sales\n2020,5\n2021,6\n2022,5', 'not x and y'],
  ['g[0][1] = 1\ng[i][2] = 1\ng[2][0] = 1\ng[2][1] = 1', 'running the code'],
  ['#N/A,1,0\n0,0,1\n1,1,1', 'not like the other rows'],
  ['x,y\n1,0\n#VALUE!,1\n1,1', 'not like the other rows'],
  ['1 5\n2 6\n3 5\n4 4', 'any table'],
  ['170 65\n182 80\n165 55', 'any table'],
  ['x,y\n0.5,1\n2,1', '"0.5, 1"'],
  ['x,y,z\n1,9,3\n4,5,6\n7,2,9', 'any table'],
])('names the doubt about %j', (text, words) => {
  expect(() => parsePattern(text)).toThrow(refusal('no-pattern', words))
})

test.each([
  '| a | b | c |\n|---|---|---|\n| 0 | 1 | 0 |\n| 1 | 1 | 0 |',
  'x | y\n:-: | :-:\n1 | 1\n1 | 2\n2 | 1',
  '#\n##\n###',
  '- x\n- x\n- x',
  '- [x] one\n- [ ] two',
  '- 1\n- 0\n- 1',
  '* * *\n- - -',
  '.- -.\n-. .-',
  'yes no\nmaybe so',
  'See (1, 2) and (2, 2) or (2, 3).',
  '10/11/01',
  '1 2 3\n4 5 6\n7 8 9',
  '0.1,0.9\n0.4,0.6\n0.5,0.5',
  '000\n000',
  '{"name": "app", "version": [1, 0, 1], "files": ["a", "b"]}',
  '[{"39": [110]}, {"40": [112]}, {"41": [109, 110]}]',
  'for (int i = 0; i < 3; i++) { a[i][0] = 1; }',
  '########\n# Note #\n########',
])('finds no pattern in %j', (text) => {
  expect(() => parsePattern(text)).toThrow(refusal('no-pattern', 'no pattern'))
})

test('refuses a table past its limits', () => {
  const rows = `${'0,1,'.repeat(1024)}\n`.repeat(MAX_TABLE_TEXT / 4096)
  expect(() => parsePattern(rows)).toThrow(refusal('limit', '8 MiB'))
  expect(() => parsePattern('x,y\n1e+30,0\n1,1')).toThrow(refusal('limit', '2^52'))
  expect(() => parsePattern('['.repeat(100_000))).toThrow(refusal('limit', 'limit of 64'))
})

describe('fuzzing', () => {
  const symbols = fc.constantFrom(...['01', '.#', '-O', '_X', '.*', '□■'].map((pair) => [...pair]))
  const layouts = fc.constantFrom<(rows: string[][]) => string>(
    ...['', ' ', ',', ', ', ';', '\t'].map(
      (mark) => (rows: string[][]) => rows.map((row) => row.join(mark)).join('\n'),
    ),
    (rows) => JSON.stringify(rows),
    (rows) => JSON.stringify({ rows: rows.map((row) => row.join('')) }, null, 2),
    (rows) => `board = """${rows.map((row) => row.join('')).join('\n')}"""`,
  )
  const grids = fc
    .integer({ min: 3, max: 7 })
    .chain((width) =>
      fc.array(fc.array(fc.nat(1), { minLength: width, maxLength: width }), { minLength: 2 }),
    )
    .filter((grid) => grid.some((row) => new Set(row).size === 2))

  test('any picture is read exactly, in any symbols and layout', () => {
    fc.assert(
      fc.property(grids, symbols, layouts, (grid, pair, layOut) => {
        const text = layOut(grid.map((row) => row.map((cell) => pair[cell])))
        const cells = grid.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [[x, y, 1]] : [])))
        expect([...parsePattern(text).cells()], text).toEqual(cells)
      }),
      { seed: 5, numRuns: casesOf(1500) },
    )
  })

  const scraps = fc.constantFrom(
    ...'01.#-O,;:=\t \n"\'`[](){}|/\\x!',
    '[[ ',
    ' ]]',
    '99999999999999999999',
    '1k@!',
    '🟩',
  )
  const mutated = fc
    .tuple(
      fc.constantFrom(...PICTURES, ...LISTS, '!a\n1k@!\n.O14.OO\n3O'),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), scraps), { maxLength: 3 }),
    )
    .map(([sample, edits]) =>
      edits.reduce((text, [place, cut, scrap]) => {
        const at = place % (text.length + 1)
        return text.slice(0, at) + scrap + text.slice(at + cut)
      }, sample),
    )

  test('any damage gives a pattern or a LifeError, and the small reader never disagrees', () => {
    fc.assert(
      fc.property(fc.oneof(mutated, mutated, fc.string({ unit: scraps })), (text) => {
        const common = parseCommonPattern(text)
        if (common) return void expect(parsePatternData(text)).toEqual(common)
        try {
          parsePattern(text)
        } catch (error) {
          if (!(error instanceof LifeError)) throw error
        }
      }),
      { seed: 6, numRuns: casesOf(5000) },
    )
  })
})
