import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { treeOf } from '../pattern/cellWriter'
import { translate } from '../pattern/move'
import { patternData, type Pattern, type PatternInfo } from '../pattern/pattern'
import { wrapPattern } from './wrapPattern'
import type { Cell } from '../pattern/tree'
import { parseRule } from '../rules/parseRule'
import { createPattern } from './createPattern'
import { formatPattern } from './formatPattern'
import type { PatternFormat } from './formatPatternData'
import { parsePattern } from './parsePattern'
import { GLIDER, pictureOf, refusal } from './test/helpers'

const FORMATS = ['rle', 'plaintext', 'life106', 'macrocell'] as const
const fixture = (name: string) => readFileSync(new URL(`test/${name}`, import.meta.url), 'utf8')
const patternOf = (cells: Cell[], info?: Partial<PatternInfo>) =>
  wrapPattern(patternData(treeOf(cells), info))

/** All of a pattern that a format can hold. */
function heldBy(format: PatternFormat, pattern: Pattern) {
  const { name, author, comments, warnings, rule, grid, generation } = pattern
  const notes = { name, author, comments, warnings }
  if (format === 'plaintext' && !grid)
    return { ...notes, rule: rule ?? 'B3/S23', rows: pictureOf(pattern) }
  const placed = { ...notes, grid, cells: [...pattern.cells()] }
  return format === 'life106' || format === 'plaintext'
    ? { ...placed, rule: rule ?? 'B3/S23' }
    : { ...placed, rule, generation }
}

const note = fc
  .string({
    unit: fc.constantFrom(
      ...[
        'Name:',
        'Author:',
        'Rule:',
        'Position: 1,1',
        '#N',
        'XRLE Pos=1,1',
        'x = 1, y = 1',
        '2o$o!',
        '.O',
        '1 2',
        '[M2]',
      ],
      ...[
        '#Life 1.06',
        '<br>',
        '&amp;',
        '[/code]',
        '```',
        '\\n',
        '>',
        '!',
        ' ',
        'é👩\u200d🔬',
        'http://a',
      ],
    ),
    maxLength: 3,
  })
  .map((text) => text.trimEnd())

const patterns = (rules: (string | undefined)[]) =>
  fc
    .record({
      rule: fc.constantFrom(...rules),
      cells: fc.array(fc.tuple(fc.nat(39), fc.nat(20), fc.nat()), { size: 'medium' }),
      place: fc.array(
        fc.oneof(fc.integer({ min: -70, max: 70 }), fc.constantFrom(-(2 ** 52), 2 ** 52 - 39)),
        { minLength: 2, maxLength: 2 },
      ),
      name: note.map((text) => text.trim()),
      author: note.map((text) => text.trim()),
      comments: fc.array(note, { maxLength: 3 }),
      generation: fc.constantFrom(0, 5, Number.MAX_SAFE_INTEGER),
    })
    .map(({ rule: text, cells, place, ...info }) => {
      const { rule, grid } = parseRule(text ?? 'Life')
      const distinct = new Map(
        cells.map(([x, y, n]) => [`${x},${y}`, [x, y, 1 + (n % (rule.states - 1))] as Cell]),
      )
      const tree = treeOf(distinct.values())
      const data = {
        ...info,
        rule: text && rule.name,
        grid: grid === 'infinite' ? undefined : grid,
      }
      return wrapPattern(patternData(grid ? tree : translate(tree, place[0], place[1]), data))
    })

describe.each(FORMATS)('%s', (format) => {
  const twoStates = [undefined, 'Life', 'tlife', 'B2/S34H:T41+3,21', 'Life:K40*+1,22', 'Life:S40']
  const rules =
    format === 'rle' || format === 'macrocell'
      ? [...twoStates, '/2/3', '1/2/256:P40,21']
      : twoStates

  test('written and read, gives the same pattern', () => {
    fc.assert(
      fc.property(patterns(rules), (pattern) => {
        const back = parsePattern(formatPattern(pattern, format))
        // RLE names Life where a note might otherwise be taken to name the rule.
        const namesLife = /rule/i.test([pattern.name, ...pattern.comments].join()) && back.rule
        const rule = pattern.rule ?? (format === 'rle' && namesLife ? 'B3/S23' : undefined)
        expect(heldBy(format, back)).toEqual(heldBy(format, { ...pattern, rule }))
      }),
      { seed: 5, numRuns: 200 },
    )
  })

  test('keeps line breaks and very long text inside comments', () => {
    const text = 'a\n3o!\r.O\u20280 0'
    const noted = {
      ...parsePattern('bo$2bo$3o!'),
      name: text,
      author: text,
      comments: [text, 'o'.repeat(2500)],
    }
    const back = parsePattern(formatPattern(noted, format))
    expect(pictureOf(back)).toEqual(GLIDER)
    expect(back).toMatchObject({
      name: 'a 3o! .O 0 0',
      author: 'a 3o! .O 0 0',
      comments: ['a', '3o!', '.O', '0 0', 'o'.repeat(2000), 'o'.repeat(500)],
    })
  })

  // People keep such files. If a writer changes, add a file, and go on reading this one.
  test('writes the exported file as it always has, and reads it', () => {
    const saved = fixture(
      {
        rle: 'exported.rle',
        plaintext: 'exportedWithGrid.cells',
        life106: 'exported.lif',
        macrocell: 'exported.mc',
      }[format],
    )
    const pattern = patternOf(
      [
        [3, 4, 1],
        [4, 5, 1],
        [2, 6, 1],
        [3, 6, 1],
        [4, 6, 1],
        [17, 8, 1],
      ],
      {
        name: 'Glider and dot',
        author: 'Lifeboard',
        comments: ['An exported file, which must stay readable.'],
        rule: 'B36/S23',
        grid: { topology: 'torus', columns: 20, rows: 11 },
        generation: 12,
      },
    )
    expect(heldBy(format, parsePattern(saved))).toEqual(heldBy(format, pattern))
    expect(formatPattern(pattern, format)).toBe(saved)
  })
})

describe('plaintext', () => {
  test('without a grid is read and written as it always has been', () => {
    const saved = fixture('exported.cells')
    const pattern = parsePattern(saved)
    expect(heldBy('plaintext', pattern)).toEqual({
      name: 'Glider and dot',
      author: 'Lifeboard',
      comments: ['An exported file, which must stay readable.'],
      warnings: [],
      rule: 'B36/S23',
      rows: saved.split('\n').slice(4, -1),
    })
    expect(pattern.bounds).toMatchObject({ x: 0, y: 0 })
    expect(formatPattern(pattern, 'plaintext')).toBe(saved)
  })

  test('takes a position for a comment unless there is a grid', () => {
    expect(parsePattern('!Name: A\n!Position: 4,5\nOO')).toMatchObject({
      comments: ['Position: 4,5'],
      bounds: { x: 0, y: 0 },
    })
  })

  test.each([
    ['Life:T0,9', -(2 ** 40), 6],
    ['Life:P9,0', 6, 2 ** 40],
    ['Life:T16384,16384', 16381, 16381],
  ])('keeps a place on %s in a few lines', (rule, x, y) => {
    const pattern = createPattern({
      rule,
      cells: [
        [x, y],
        [x + 2, y + 1],
      ],
    })
    const text = formatPattern(pattern, 'plaintext')
    expect(text.length).toBeLessThan(100)
    const { grid, tube, cells } = parsePattern(text)
    expect([grid, tube, ...cells()]).toEqual([pattern.grid, pattern.tube, ...pattern.cells()])
  })
})

test('RLE is the default, joins runs across leaves and keeps to 70 columns', () => {
  expect(formatPattern(parsePattern('40o2$3bo!'))).toBe('x = 40, y = 3\n40o2$3bo!\n')
  const lines = formatPattern(parsePattern(`${'10o10b'.repeat(30)}!`)).split('\n')
  expect(lines.map((line) => line.length)).toEqual([14, 69, 69, 40, 0])
})

test.each(['rle', 'life106', 'macrocell'] as const)('%s spans the whole plane', (format) => {
  const far = 2 ** 52
  const cells: Cell[] = [
    [far, -far, 1],
    [-far, far, 1],
  ]
  expect([...parsePattern(formatPattern(patternOf(cells), format)).cells()]).toEqual(cells)
})

describe('a pattern of trillions of cells', () => {
  const levels = Array.from(
    { length: 27 },
    (_, index) => `${index + 4} ${`${index + 1} `.repeat(4)}`,
  )
  const vast = parsePattern(`[M2]\n#R Life\n**$**$\n${levels.join('\n')}`)

  test('stays small as macrocell, however it is aligned', () => {
    const shifted = parsePattern(
      formatPattern(vast, 'macrocell').replace('B3/S23', 'B3/S23:T16001,16003'),
    )
    for (const pattern of [vast, shifted, { ...shifted, grid: undefined }]) {
      const text = formatPattern(pattern, 'macrocell')
      expect(text.length).toBeLessThan(5000)
      expect(parsePattern(text)).toMatchObject({
        population: pattern.population,
        bounds: pattern.bounds,
      })
    }
  })

  test.each(['rle', 'plaintext', 'life106'] as const)('is refused as %s', (format) => {
    expect(() => formatPattern(vast, format)).toThrow(/macrocell/i)
  })
})

test('refuses what a format cannot hold', () => {
  const brain = parsePattern('x = 2, y = 1, rule = /2/3\nAB!')
  for (const format of ['plaintext', 'life106'] as const) {
    expect(() => formatPattern(brain, format)).toThrow(refusal('does-not-fit', 'more states'))
  }
  for (const format of ['rle', 'macrocell'] as const) {
    expect(() => formatPattern({ ...brain, rule: 'Life' }, format)).toThrow(
      refusal('does-not-fit', 'state 2'),
    )
  }
  expect(() => formatPattern(parsePattern('o999999999$o!'), 'plaintext')).toThrow(
    refusal('limit', '128 MiB'),
  )
  expect(() => formatPattern(brain, 'gif' as never)).toThrow(refusal('bad-argument', 'gif'))
})

test.each(['plaintext', 'life106'] as const)(
  '%s refuses an odd generation of a rule that strobes',
  (format) => {
    const pattern = parsePattern('x = 3, y = 1, rule = B03/S23\n3o!')
    expect(formatPattern({ ...pattern, generation: 2 }, format)).toContain('B03/S23')
    expect(() => formatPattern({ ...pattern, generation: 3 }, format)).toThrow(
      'Step once, or use RLE',
    )
  },
)
