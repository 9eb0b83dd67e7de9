import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { casesOf } from '../../test/cases'
import { LifeError } from '../errors'
import { MAX_TEXT_BYTES } from '../limits'
import { parseCommonPattern } from './common'
import { parsePattern } from './parsePattern'
import { parsePatternData } from './parsePatternData'
import { readPasted } from './paste/readPasted'
import { GLIDER, pictureOf, refusal, SAMPLES } from './test/helpers'

const read = (text: string) => pictureOf(parsePattern(text))
const cornerOf = (text: string) => [parsePattern(text).bounds?.x, parsePattern(text).bounds?.y]

describe('RLE', () => {
  test('keeps its notes, place and generation', () => {
    const text =
      '#CXRLE Pos=-5,7 Gen=12\n#N Glider\n#O Guy\n#C one\n#D  two\n# three\n#r 23/36\n' +
      'x = 3, y = 3\nbo$\n#C four\n2bo$3o! five\n#C six'
    expect(parsePattern(text)).toMatchObject({
      name: 'Glider',
      author: 'Guy',
      comments: ['one', ' two', 'three', 'four', 'five', 'six'],
      rule: 'B36/S23',
      generation: 12,
      bounds: { x: -5, y: 7, width: 3, height: 3 },
      warnings: [],
    })
  })

  test.each([
    ['x = 0, y = 0\nb o $ 2b o $ 3o !', undefined],
    ['#r Lfie\nx=3 y=3 rule=B36/S23\nbx$2by$3z!', 'B36/S23'],
    ['x = 3, y = 3, h = 0, rule = B36/S23, colour = red\n.A$2.A$3A!', 'B36/S23'],
    ['x = 3, y = 3,\nrule = B36/S23\nbo$2bo$3o!', 'B36/S23'],
    ['x = 3, y = 3, rule =\nB36/S23\nbo$2bo$3o!', 'B36/S23'],
    ['x = 3, y = 3, rule = Day & Night bo$ 2bo$3o!', 'B3678/S34678'],
    ['x = 3, y = 3, rule = B36 / S23 bo $2bo$3o!', 'B36/S23'],
    ['x = 3, y = 3, rule = B36/S23 # HighLife\nbo$2bo$3o!', 'B36/S23'],
    ['.A$2.A$3A!', undefined],
  ])('reads %j', (text, rule) => {
    const pattern = parsePattern(text)
    expect([pictureOf(pattern), pattern.rule, pattern.warnings]).toEqual([GLIDER, rule, []])
  })

  test('reads high states, even when a line end splits one', () => {
    const states = [...parsePattern('x = 5, y = 1, rule = /2/256\nXpA2q\nByO!').cells()]
    expect(states.map((cell) => cell[2])).toEqual([24, 25, 50, 50, 255])
  })

  test.each([
    ['x = 3, y = 3, rule = Life:T10,7', [4, 2]],
    ['x = 0, y = 0, rule = Life:T10,7', [0, 0]],
    ['x = 11, y = 3, rule = Life:T10,7', [0, 0]],
    ['#CXRLE Pos=1,-2\nx = 3, y = 3, rule = Life:T10,7', [6, 1]],
    ['x = 3, y = 3, rule = Life:T0,0', [0, 0]],
  ])('places %j at %j', (header, corner) => {
    expect(cornerOf(`${header}\nbo$2bo$3o!`)).toEqual(corner)
  })
})

describe('pictures', () => {
  test.each([
    ['.X\n..X\nXXX', GLIDER],
    ['.o.\n..o\nooo', GLIDER],
    ['\t.O.\n\t..O\n\tOOO', GLIDER],
    ['. O .\n. . O\nO O O', GLIDER],
    [' O\n  O\nOOO', GLIDER],
    ['O…O\nO…O', ['O...O', 'O...O']],
    ['OOO', ['OOO']],
    ['***\n\n*.*', ['OOO', '...', 'O.O']],
    ['Look:\n***\n\n.O.\n..O\nOOO\n\n***\nBye', GLIDER],
    ['#P 0 0\n.*\n\n..*\n***', GLIDER],
  ])('reads %j', (text, rows) => expect(read(text)).toEqual(rows))

  test('takes the first comment for the name, unless there is a Name line', () => {
    expect(parsePattern('! Block\n!Author: Conway\n!Still.\nOO\nOO')).toMatchObject({
      name: 'Block',
      author: 'Conway',
      comments: ['Still.'],
    })
    expect(parsePattern('!Still.\n!Name: Block\nOO\nOO').name).toBe('Block')
  })
})

describe('macrocell', () => {
  test('centres its root', () => {
    expect(cornerOf('[M2]\n*$\n4 0 0 0 1')).toEqual([0, 1])
    expect(cornerOf('[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0')).toEqual([-16, -15])
    expect(cornerOf('[M2]\n*$')).toEqual([-4, -3])
  })

  test('reads states and the generation', () => {
    const pattern = parsePattern('[M2]\n#R /2/4\n#G 7\n1 1 2 0 3\n2 0 0 0 1')
    expect([pictureOf(pattern), pattern.generation]).toEqual([['O2', '.3'], 7])
  })

  const tower = (top: number, parts: (id: number) => string) =>
    Array.from({ length: top - 3 }, (_, index) => `${index + 4} ${parts(index + 1)}`).join('\n')

  test('is never expanded', () => {
    const text = `[M2]\n**$**$\n${tower(40, (id) => `${id} ${id} ${id} ${id}`)}`
    expect(parsePattern(text).population).toBe(4 ** 38)
  })

  test('may be 500 levels deep, if its cells are near the centre', () => {
    const hugging = `[M2]\n.*$..*$***$\n${tower(499, (id) => `${id} 0 0 0`)}`
    expect(parsePattern(`${hugging}\n500 0 0 0 497`).bounds).toEqual({
      x: 0,
      y: 1,
      width: 3,
      height: 3,
    })
    expect(() => parsePattern(hugging)).toThrow(refusal('limit', '2^52'))
  })
})

describe('MCell', () => {
  test('centres the live box on its board', () => {
    const text =
      '#MCell 4.20\n#GAME Generations\n#RULE 345/\n#RULE 2/30\n#BOARD 10x7\n#WRAP 1\n#L $4.AaAB'
    const pattern = parsePattern(text)
    expect(pattern).toMatchObject({
      rule: '345/2/30',
      grid: { topology: 'torus', columns: 10, rows: 7 },
    })
    expect([...pattern.cells()].join(' ')).toBe('4,3,1 5,3,25 6,3,2')
  })
})

describe('apgcode', () => {
  test.each([
    ['xp2_7', ['O', 'O', 'O']],
    ['xs5_1w1x1y01z1', ['O..O...O....O', ...Array(4).fill('.............'), 'O............']],
  ])('reads %s', (text, rows) => expect(read(text)).toEqual(rows))

  test('takes the rule from a Catagolue address', () => {
    expect(parsePattern('https://example.org/object/xs4_33/b36s23').rule).toBe('B36/S23')
  })
})

test.each([
  ['x = 3, y = 3\nbo$2bo$', 'cut short'],
  ['x = 3, y = 3\nbo$2bo$2o', 'cut short'],
  ['bo$2bo$3', 'cut short'],
  ['x = 3, y = 3\nbo$2bo$3o\nThanks, Bob', 'Ignored the text after'],
  ['x = 1, y = 1\nbo$2bo$3o!', 'beyond'],
  ['x = 1, y = 1, rlue = B36/S23\no!', 'Ignored "rlue"'],
  ['BO$2BO$3O!', 'capitals'],
  ['0bo$o!', 'count of 0'],
  ['.O.\n  ..O\n  OOO', 'indented unevenly'],
  ['O O\nOOO', 'Spaces are read as dead'],
  ['.O.\n\n..O\n\nOOO', 'Every other line'],
  ['[M2]\n*$\n4 1 0 0 0\n.*$\n4 3 0 0 0', 'cut short'],
  ['#Life 1.06\n#R B3/S23:P4,4\n0 0\n9 9\n9 8', 'Dropped 2 cells'],
])('%j warns of %j', (text, words) => {
  expect(parsePattern(text).warnings).toContainEqual(expect.stringContaining(words))
})

test.each([
  ['#C hi\nx = 3, y = 3\nbo$2b?o$3o!', 'bad-pattern', '"?"', 3],
  ['x = 3, y = 3\nbo$\nPage two\n2bo$3o!', 'bad-pattern', 'Page two', 3],
  ['Hi\r\n\r\n> x = 3, y = 3\r\n> bo$\r\n> 2bq$3o!', 'bad-pattern', '"q"', 5],
  ['bo$2b?o$\n3o$o!', 'bad-pattern', '"?"', 1],
  ['x = 3, y 3, rule = B36/S23\nbo$2bo$3o!', 'bad-pattern', 'header', 1],
  ['x = 3, y = 3, rule = B3/S23bo$2bo$3o!', 'bad-pattern', 'header', 1],
  ['x = 3, y = 3, rule = B3/S23', 'bad-pattern', 'No cells', 1],
  ['x = 3, y = 1\nABA!', 'bad-pattern', 'state 2', 2],
  ['x = 3, y = 1, rule = /2/3\nABC!', 'bad-pattern', 'state 3', 2],
  ['x = 3, y = 1, rule = /2/3\nAp$A!', 'bad-pattern', 'prefix', 2],
  ['#CXRLE Pos=1\no!', 'bad-pattern', 'Pos', 1],
  ['#C hi\n#r B0/S/3\nx = 1, y = 1\no!', 'unsupported-rule', 'B0/S/3', 2],
  ['x = 1, y = 1, rule = B3/S23:K0,7\no!', 'bad-grid', 'K0,7', 1],
  ['.O.\n..0\nOOO', 'bad-pattern', '..0', 2],
  ['.0..\n..O.\nOOO.', 'bad-pattern', '.0..', 1],
  ['!Rule: Codd\nOO', 'unsupported-rule', 'Codd', 1],
  ['#Life 1.06\n0 0\n1 1 1', 'bad-pattern', '1 1 1', 3],
  ['#Life 1.06\n0 0\n1 x\n2 2', 'bad-pattern', '1 x', 3],
  ['#Life 1.06\n0 0\n1', 'bad-pattern', '"1"', 3],
  ['#Life 1.06\n#D a long\ncomment\n#R 23/36\n0 0', 'bad-pattern', '"comment"', 3],
  ['#Life 1.06\n(0, 0)', 'bad-pattern', 'Expected cells', 2],
  ['#Life 1.05\n#P 1\n**', 'bad-pattern', '#P', 2],
  ['#Life 1.05\n#P 0 0\n*?*', 'bad-pattern', '*?*', 3],
  ['[M2]\n*$\n4 1 0 0 2', 'bad-pattern', 'node 2', 3],
  ['[M2]\n*$\n5 1 0 0 0', 'bad-pattern', 'level 3', 3],
  ['[M2]\n*$\n4 1 0', 'bad-pattern', '4 1 0', 3],
  ['[M2]\n*********$', 'bad-pattern', '8×8', 2],
  ['#MCell 4.20\n#GAME Weighted Life\n#L A', 'unsupported-rule', 'Weighted Life', 2],
  ['#MCell 4.20\n#GAME Rules table\n#GOLLY Codd\n#L A', 'unsupported-rule', 'Codd', 3],
  ['@RULE Mine\n@TABLE', 'unsupported-rule', 'Mine', 1],
  ['xs6_69', 'bad-pattern', '4 cells', 1],
  [`${'#\n'.repeat(100_001)}o!`, 'limit', '100,000 lines', 100_001],
  ['999999999999o!', 'limit', '2^28', 1],
  ['9007199254740000bo!', 'limit', '2^52', 1],
  [`${'9'.repeat(400)}$o!`, 'limit', '2^52', 1],
  ['#CXRLE Gen=9007199254740992\no!', 'limit', '2^53', 1],
])('refusal %# names its cause and line', (text, code, words, line) => {
  expect(() => parsePattern(text)).toThrow(refusal(code, words, line))
})

test('refuses what is not text, and text past the limit', () => {
  expect(() => parsePattern(null as never)).toThrow(refusal('bad-argument', 'text'))
  expect(() => parsePattern('o'.repeat(MAX_TEXT_BYTES + 1))).toThrow(refusal('limit', '128 MiB'))
})

test.each(['', '\n'])('reports progress through a large text, with line ends %j', (end) => {
  const fractions: number[] = []
  const text = `x = 0, y = 0\n${`${'2o3b'.repeat(17)}$${end}`.repeat(50_000)}!`
  const { tree } = parsePatternData(text, (fraction) => fractions.push(fraction))
  expect(tree.population).toBe(34 * 50_000)
  expect(fractions.map((fraction) => Math.round(10 * fraction))).toEqual([3, 6, 9])
})

const scraps = fc.constantFrom(
  ...'bo$!.O*AB019#-> \n\r`&<,=px\u00a0',
  ...['999999999999', 'x = ', '#R ', '#N ', '#P ', '<br>', '[code]', '&#0;', ':T5,5', '\n!'],
)
const mutated = fc
  .tuple(
    fc.constantFrom(...Object.values(SAMPLES)),
    fc.array(fc.tuple(fc.nat(), fc.nat(3), scraps), { maxLength: 3 }),
  )
  .map(([sample, edits]) =>
    edits.reduce((text, [place, cut, scrap]) => {
      const at = place % (text.length + 1)
      return text.slice(0, at) + scrap + text.slice(at + cut)
    }, sample),
  )
const anyText = fc.oneof(
  mutated,
  mutated,
  fc.string({ unit: scraps }),
  fc.string({ unit: 'binary' }),
)

test('any text gives a pattern or a LifeError', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      try {
        parsePattern(text)
      } catch (error) {
        expect(error).toBeInstanceOf(LifeError)
      }
    }),
    { seed: 3, numRuns: casesOf(5000) },
  )
})

describe('parseCommonPattern', () => {
  test.each([SAMPLES.rle, SAMPLES['bare RLE'], SAMPLES.plaintext, SAMPLES['bare picture']])(
    'reads %j, also from a template literal, as the search through pasted text does',
    (sample) => {
      for (const text of [sample, `\n${sample.replace(/^/gm, '    ')}\n  `]) {
        expect(parseCommonPattern(text)).toEqual(readPasted(text))
      }
    },
  )

  test.each([
    '#r 23/36\n3o!',
    '#R -1 4\nx = 3, y = 1\n3o!',
    'x = 3, y = 1, rule = Day & Night, skip = 2\n3o!',
  ])('reads the irregular RLE %j, so that a server renders it', (text) =>
    expect(parseCommonPattern(text)).toEqual(readPasted(text)),
  )

  test.each([SAMPLES['Life 1.06'], SAMPLES.apgcode, 'Look:\no$o!', 'x = 1, y = 1\n?', '', 7])(
    'leaves %j to the full reader',
    (text) => expect(parseCommonPattern(text as string)).toBeUndefined(),
  )

  test('never disagrees with the full reader', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const common = parseCommonPattern(text)
        fc.pre(common !== undefined)
        expect(common).toEqual(parsePatternData(text))
      }),
      { seed: 4, numRuns: 300 },
    )
  })
})
