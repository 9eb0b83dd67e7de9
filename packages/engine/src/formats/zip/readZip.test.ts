import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LifeError } from '../../errors'
import { MIB } from '../../limits'
import { listPatterns, readPattern } from '../readPattern'
import { GLIDER, pictureOf, refusal, SAMPLES } from '../test/helpers'
import { zip } from '../test/zip'

test.each([0, 8])(
  'opens the one pattern among other files, packed by method %i',
  async (method) => {
    const files = {
      '__MACOSX/._glider.rle': 'o!',
      'README.txt': 'Try bo$o!',
      'notes.txt': 'Nothing here.',
      'make.py': '[[1, 1, 1]]',
      'ships/': '',
      'ships/glider.rle': `${'#C long\n'.repeat(20_000)}${SAMPLES.rle}`,
    }
    const pattern = await readPattern(new Blob([zip(files, { method })]))
    expect([pictureOf(pattern), pattern.warnings]).toEqual([GLIDER, []])
  },
)

test('takes the first of several and says so, or the one that is asked for', async () => {
  const file = zip({ grid: '1,1,1\n0,0,0', 'é.rle': SAMPLES.rle, 'b.rle.gz': gzipSync('2o!') })
  expect(await listPatterns(file)).toEqual(['é.rle', 'b.rle.gz', 'grid'])
  expect((await readPattern(file)).codedWarnings).toEqual([
    {
      code: 'more-patterns',
      message: 'The zip holds 3 patterns. Only the first, "é.rle", is read.',
    },
  ])
  expect(await readPattern(file, { entry: 'b.rle.gz' })).toMatchObject({
    population: 2,
    warnings: [],
  })
  await expect(readPattern(file, { entry: 'c' })).rejects.toThrow(refusal('bad-argument', '"c"'))
  expect(await listPatterns(Buffer.from(SAMPLES.rle))).toEqual([])
})

test.each([
  ['CP437', ['B\x84r.rle', 'B\x94r.rle'], { names: 'latin1' }],
  ['UTF-8 with no flag, as macOS writes', ['Bär.rle', 'Bör.rle'], {}],
  ['UTF-8 with its flag', ['Bär.rle', 'Bör.rle'], { flags: 0x800 }],
] as const)('tells apart names in %s', async (_, [first, second], options) => {
  const file = zip({ [first]: 'o!', [second]: '2o!' }, options)
  expect(await listPatterns(file)).toEqual(['Bär.rle', 'Bör.rle'])
  expect((await readPattern(file, { entry: 'Bär.rle' })).population).toBe(1)
  expect((await readPattern(file, { entry: 'Bör.rle' })).population).toBe(2)
})

test('reads a zip that is padded with zeros, whatever its paths', async () => {
  const whole = zip({ '../a.rle': 'o!', '/b.rle': '2o!', 'ships\\c.rle': '3o!' })
  const file = Buffer.concat([whole, Buffer.alloc(512)])
  expect(await listPatterns(file)).toEqual(['../a.rle', '/b.rle', 'ships/c.rle'])
  expect((await readPattern(file, { entry: 'ships/c.rle' })).population).toBe(3)
})

test('uses the rule files beside the pattern', async () => {
  const ruleFile =
    '@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n'
  const file = zip({ 'a.rle': 'x = 2, y = 1, rule = Mine\nAB!', 'rules/Mine.rule': ruleFile })
  expect(await readPattern(file)).toMatchObject({ rule: 'Mine', ruleFile, population: 2 })
})

const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`${at}/`, '']))

test.each([
  ['no-pattern', 'holds no pattern', () => zip({})],
  ['bad-pattern', 'In "a.rle": Line 2', () => zip({ 'a.rle': 'x = 1, y = 1\n?o!' })],
  ['bad-pattern', 'password', () => zip({ 'a.rle': 'o!' }, { flags: 1 })],
  ['bad-pattern', 'other than deflate', () => zip({ 'a.rle': 'o!' }, { method: 12 })],
  ['bad-pattern', 'damaged', () => zip({ 'a.rle': 'b'.repeat(MIB) }, { size: 9 })],
  ['limit', '128 MiB', () => zip({ 'a.rle': 'o!', 'b.rle': 'o!' }, { size: 65 * MIB })],
  ['limit', '10,000 entries', () => zip(many, { method: 0 })],
])('refuses with %s: %s', async (code, words, make) => {
  await expect(readPattern(make())).rejects.toThrow(refusal(code, words))
})

test('a damaged zip gives the right cells or a LifeError', async () => {
  const zips = fc.constantFrom(...[0, 8].map((method) => zip({ 'a.rle': SAMPLES.rle }, { method })))
  await fc.assert(
    fc.asyncProperty(zips, fc.nat(), fc.nat(255), fc.nat(1), async (whole, place, byte, cut) => {
      const at = 4 + (place % (whole.length - 4))
      const file = cut ? whole.subarray(0, at) : Buffer.from(whole).fill(byte, at, at + 1)
      const result = await readPattern(file).then(pictureOf, (error) => error)
      if (!(result instanceof LifeError)) expect(result).toEqual(GLIDER)
    }),
    { seed: 7, numRuns: 500 },
  )
})

test.each(['Not a rule.', '\0\x01', '@RULE Other\n@TABLE\nnonsense'])(
  'is not stopped by the unrelated rule file %j',
  async (text) => {
    const pattern = await readPattern(zip({ 'Other.rule': text, 'glider.rle': SAMPLES.rle }))
    expect([pictureOf(pattern), pattern.warnings]).toEqual([GLIDER, []])
  },
)

test("names the fault in the pattern's own rule file", async () => {
  const file = zip({ 'rules/Mine.rule': 'Not a rule.', 'a.rle': 'x = 1, y = 1, rule = Mine\no!' })
  await expect(readPattern(file)).rejects.toThrow(refusal('bad-rule', 'rules/Mine.rule'))
})

test.each([
  ['xlsx', zip({ '[Content_Types].xml': '<Types/>', 'xl/workbook.xml': '<workbook/>' })],
  [
    'ods',
    zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': '<a/>' }),
  ],
  ['xls', Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
])('says to save a workbook as CSV: %s', async (_, file) => {
  await expect(readPattern(file)).rejects.toThrow(refusal('no-pattern', 'save the sheet as CSV'))
})
