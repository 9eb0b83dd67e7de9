import { describe, expect, test } from 'vitest'
import { parseCommonPattern } from '../common'
import { parsePattern } from '../parsePattern'
import { GLIDER, pictureOf, SAMPLES } from '../test/helpers'

const SCRIPT = ['[[', 'ZOOM 4 RLE block', '2o$2o!', '"It ]] moves"', 'X', '10', ']]', '[[ GPS 5 ]]']
const codesOf = (text: string) => parsePattern(text).codedWarnings!.map(({ code }) => code)

describe.each(Object.entries(SAMPLES))('a script round %s', (_, sample) => {
  const bare = SCRIPT.join('\n')
  const commented = SCRIPT.map((line) => `#C ${line}`).join('\n')
  test.each([
    ['before', `${bare}\n${sample}`],
    ['after', `${sample}\n${bare}`],
    ['in comments before prose', `${commented}\nLook:\n${sample}`],
    ['begun in a comment', `#C ${bare}\n${sample}`],
    ['after a code block', `\`\`\`\n${sample}\n\`\`\`\nTry it.\n${bare}`],
    ['on both sides', `${SCRIPT.slice(0, -1).join('\n')}\n${sample}\n${SCRIPT.at(-1)}`],
    ['quoted', `${sample}\n${bare}`.replace(/^/gm, '> ')],
  ])('reaches the comments whole: %s', (_, text) => {
    const pattern = parsePattern(text)
    expect(pictureOf(pattern)).toEqual(GLIDER)
    expect(pattern.comments.filter((line) => line !== 'It moves.')).toEqual(SCRIPT)
  })
})

test.each([
  ['x = 3, y = 3\n[[ ZOOM 4\nX 3 ]]\nbo$2bo$3o!', ['[[ ZOOM 4', 'X 3 ]]']],
  ['x = 3, y = 3\nbo$2bo$3o! [[\nZOOM 4\n]]', ['[[', 'ZOOM 4', ']]']],
  ['![[ ZOOM 4 ]]\n.O.\n..O\nOOO', ['[[ ZOOM 4 ]]']],
  ['#C [[ ZOOM 4\nx = 3, y = 3\nbo$2bo$3o!\nand ]]', ['[[ ZOOM 4', 'and ]]']],
  ['[[ ZOOM 4 ]]\n010\n001\n111', ['[[ ZOOM 4 ]]']],
])('keeps the script of %j', (text, comments) => {
  const pattern = parsePattern(text)
  expect([pictureOf(pattern), pattern.comments, pattern.warnings]).toEqual([GLIDER, comments, []])
})

test.each(['#C [[ RLE g bo$2bo$3o!\n#C PASTE g 0 0 ]]', '[[ PASTET 5\nPASTE 2o$2o! 0 0\n]]'])(
  'warns that %j adds cells',
  (script) => {
    const text = `x = 0, y = 0, rule = B3/S23\n!\n${script}`
    expect(codesOf(text)).toEqual(['script-adds-cells'])
    expect(parseCommonPattern(text)).toBeUndefined()
  },
)

test.each([
  '[[ ZOOM 4 ]] PASTE it',
  '[[ "Now PASTE it" ]]',
  '[[Cut PASTE ]]',
  '[[ PASTEMODE OR ]]',
])('does not warn of %j', (comment) => expect(codesOf(`#C ${comment}\no!`)).toEqual([]))

describe.each([
  String.raw`one\ntwo`,
  '<b>bold</b> <br> [b]x[/b] [/code] a<b',
  '``` `c` // | > \\t',
  'x = 2, y = 2 2o$2o! #N ]] [[ #Life 1.06',
  'Rule: B2/S',
])('the label %j', (label) => {
  const script = ['[[ ZOOM 4', `LABEL 0 0 4 "${label}"`, '"and\\nthis" PASTE 2o$2o! 9 9 ]]']
  const rle = 'x = 3, y = 3\nbo$2bo$3o!'
  const texts = [
    `${script.map((line) => `#C ${line}`).join('\n')}\n${rle}`,
    `${rle}\n${script.join('\n')}`,
    `${rle} ${script.join('\n')}`,
  ]
  const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

  test.each([
    ['BBCode', (text) => `[code]${text}[/code]`],
    ['a code block', (text) => `Look:\n\`\`\`\n${text}\n\`\`\``],
    ['HTML', (text) => `<pre>${escaped(text)}</pre>`],
    ['mail', (text) => text.replace(/^/gm, '> ').replaceAll('\n', '\r\n')],
  ])('comes whole out of %s', (_, wrap) => {
    for (const text of texts) {
      const pattern = parsePattern(wrap(text))
      expect([pictureOf(pattern), pattern.comments, pattern.rule]).toEqual([
        GLIDER,
        script,
        undefined,
      ])
    }
  })
})

test('a label keeps its \\n in a string of JSON', () => {
  const comment = String.raw`[[ "one\ntwo" ]]`
  expect(parsePattern(JSON.stringify(`#C ${comment}\n3o$o!`)).comments).toEqual([comment])
})
