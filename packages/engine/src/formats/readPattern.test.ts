import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { MIB } from '../limits'
import { readPattern } from './readPattern'
import { GLIDER, pictureOf, refusal } from './test/helpers'

const TEXT = '#N “Gleiter” für 5€\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\n'
const utf16 = (text: string) => Buffer.from(text, 'utf16le')
const formsOf = (bytes) => [bytes, gzipSync(bytes)].flatMap((each) => [each, new Blob([each])])

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16()],
  [
    'Windows-1252',
    Buffer.from(TEXT.replace('“', '\x93').replace('”', '\x94').replace('€', '\x80'), 'latin1'),
  ],
  ['text with padding', Buffer.from(`${TEXT}\x1a\0\0\0`)],
])('reads %s, plain or gzipped, as bytes or a Blob', async (_, bytes) => {
  for (const file of formsOf(bytes)) {
    const pattern = await readPattern(file)
    expect([pattern.name, pictureOf(pattern), pattern.warnings]).toEqual([
      '“Gleiter” für 5€',
      GLIDER,
      [],
    ])
  }
})

test.each(['René', 'Søren Ångström', 'José Muñoz', 'naïve café', '© 1999'])(
  'reads %s among English, in UTF-8 or Windows-1252, plain or gzipped, as bytes or a Blob',
  async (name) => {
    const text = `#N ${name}\n#C This is the smallest and the most common of the ships.\nbo$2bo$3o!`
    for (const bytes of [Buffer.from(text), Buffer.from(text, 'latin1')]) {
      for (const file of formsOf(bytes)) {
        const pattern = await readPattern(file)
        expect([pattern.name, pictureOf(pattern), pattern.warnings]).toEqual([name, GLIDER, []])
      }
    }
  },
)

test('says what to do with UTF-16 that has no byte order mark', async () => {
  for (const bytes of [utf16(TEXT), utf16(TEXT).swap16()])
    await expect(readPattern(bytes)).rejects.toThrow(refusal('no-pattern', 'save it as UTF-8'))
})

test('refuses a gzip that is cut short anywhere', async () => {
  const whole = gzipSync(TEXT)
  for (let size = 2; size < whole.length; size++) {
    await expect(readPattern(whole.subarray(0, size))).rejects.toThrow(
      refusal('bad-pattern', 'cut short'),
    )
  }
})

test('refuses a gzip whose checksum is wrong', async () => {
  const file = gzipSync('2o!', { level: 0 })
  file.write('3', file.indexOf('2o!'))
  await expect(readPattern(file)).rejects.toThrow(refusal('bad-pattern', 'damaged'))
})

test.each([
  ['of two members', [gzipSync('bo$2b'), gzipSync('o$3o!')]],
  ['padded with zeros', [gzipSync('bo$2bo$3o!'), Buffer.alloc(512)]],
])('reads a gzip %s', async (_, parts) => {
  const pattern = await readPattern(Buffer.concat(parts))
  expect([pictureOf(pattern), pattern.warnings]).toEqual([GLIDER, []])
})

test('stops inflating at the text limit', async () => {
  const fourGigabytes = Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(MIB, 'b'))))
  await expect(readPattern(fourGigabytes)).rejects.toThrow(refusal('limit', '128 MiB'))
})

test.each([
  ['\x89PNG\r\n', 'PNG'],
  ['\x7fELF\x02\x01\n2o!\n', 'binary'],
  ['', 'empty'],
])('refuses %j as %s', async (bytes, words) => {
  await expect(readPattern(Buffer.from(bytes, 'latin1'))).rejects.toThrow(
    refusal('no-pattern', words),
  )
})

test('refuses what is not a file', async () => {
  await expect(readPattern('o!' as never)).rejects.toThrow(refusal('bad-argument', 'parsePattern'))
})
