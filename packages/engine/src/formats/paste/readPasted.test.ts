import { describe, expect, test } from 'vitest'
import { parsePattern } from '../parsePattern'
import { GLIDER, pictureOf, refusal, SAMPLES } from '../test/helpers'
import pastes from '../test/pastes.json'

test.each(pastes)('$name', ({ text, cells, rule, x, y, warns, errorMentions }) => {
  if (errorMentions) return expect(() => parsePattern(text)).toThrow(errorMentions)
  const pattern = parsePattern(text)
  expect(pictureOf(pattern)).toEqual(cells)
  expect(pattern.rule ?? 'B3/S23').toBe(rule ?? 'B3/S23')
  if (x !== undefined) expect(pattern.bounds).toMatchObject({ x, y })
  if (warns) expect(pattern.warnings).not.toEqual([])
})

type Wrap = (text: string) => string
const eachLine = (text: string, wrap: Wrap) => text.split('\n').map(wrap).join('\n')

/** From the innermost out. A paste takes any one of each layer, or none. */
const LAYERS: Record<string, Wrap>[] = [
  {
    joined: (text) => text.replaceAll('\n', ' '),
    indented: (text) => eachLine(text, (line) => `\t ${line}  `),
    coloured: (text) => eachLine(text, (line) => `\x1b[1;32m${line}\x1b[0m`),
    'zero-width': (text) => text.replace(/[$*O0]/g, '$&\u200b'),
  },
  {
    fence: (text) => `\`\`\`text\n${text}\n\`\`\``,
    'tight fence': (text) => `\`\`\`${text}\`\`\``,
    BBCode: (text) => `[quote="Ann"][code]${text}[/code][/quote]`,
    HTML: (text) =>
      `<pre class="a"><code>${text.replaceAll(' ', '&nbsp;').replaceAll('$', '&#36;').replaceAll('\n', '<br />')}</code></pre>`,
    paragraphs: (text) => eachLine(text, (line) => `<p>${line}</p>`),
    JSON: (text) => JSON.stringify(text),
  },
  {
    prose: (text) =>
      `Hello!\nI got 2o! and x = 3, y = 4 there...\nCode: Select all\n${text}\nWOW!\nThanks, Bob`,
  },
  {
    quoted: (text) => eachLine(text, (line) => `> ${line}`),
    'quoted twice': (text) => eachLine(text, (line) => `&gt;&gt; ${line}`),
  },
  {
    CR: (text) => text.replaceAll('\n', '\r'),
    'CRLF and hard spaces': (text) =>
      `\ufeff${text.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0')}`,
  },
]

describe.each(Object.entries(SAMPLES))('%s', (_, sample) => {
  test('is found in every combination of wrappings', () => {
    const { rule } = parsePattern(sample)
    let pastes = [{ name: '', text: sample }]
    for (const layer of LAYERS) {
      const wrapped = Object.entries(layer).flatMap(([name, wrap]) =>
        pastes.map((paste) => ({ name: `${paste.name} ${name},`, text: wrap(paste.text) })),
      )
      pastes = [...pastes, ...wrapped]
    }
    const faults = pastes.flatMap(({ name, text }) => {
      try {
        const pattern = parsePattern(text)
        const right = `${pictureOf(pattern)}` === `${GLIDER}` && pattern.rule === rule
        return right ? [] : [`${name} misread`]
      } catch (error) {
        return [`${name} ${error}`]
      }
    })
    expect(faults).toEqual([])
  })

  test('loses nothing in a quoted code block, and so has no warning', () => {
    const text = eachLine(`\`\`\`\n${sample}\n\`\`\``, (line) => `> ${line}`)
    expect({ ...parsePattern(text), cells: 0 }).toEqual({ ...parsePattern(sample), cells: 0 })
  })

  test('warns of the prose before it', () => {
    expect(parsePattern(`\nCode:\n${sample}`).warnings).toEqual([
      'Ignored the text before the pattern, from line 2: "Code:".',
    ])
  })

  test('is read first, with a warning, when it comes twice', () => {
    const pattern = parsePattern(`\`\`\`\n${sample}\n\`\`\`\n\`\`\`\n${sample}\n\`\`\``)
    expect(pictureOf(pattern)).toEqual(GLIDER)
    expect(pattern.warnings).toEqual([expect.stringContaining('another pattern')])
  })
})

test.each([
  'Try bo$2bo$3o! It moves.',
  'Try `bo$2bo$3o!`, it moves.',
  'Try this: bo$2bo$\n3o!',
  'bo\\$2bo\\$3o\\!',
  'The glider is xq4_456, you know.',
  '2o!\nis a domino, but this moves:\nx = 3, y = 3\nbo$2bo$3o!',
  'Unlike 2o$2o! this moves:\nx = 3, y = 3\nbo$2bo$3o!',
  'xs4_33\nx = 3, y = 3\nbo$2bo$3o!',
  'Post 12\n12\nbo$2bo$3o!',
  '#C Unlike x = 2, y = 2 2o$2o!\nx = 3, y = 3\nbo$2bo$3o!\nNice',
  'x = 3, y = 3\nbo$2bo$3o!\nx = 2, y = 2\n2o$2o!',
  'x = 3, y = 3\nbo$2bo$3o\nx = 2, y = 2\n2o$2o!',
  '// .O.\n// ..O\n// OOO',
  ':glider: (c/4 diagonally, p4) The smallest spaceship.\n\t.*.\n\t..*\n\t***\nIt was found in 1970.',
])('finds the glider in %j', (text) => {
  expect(pictureOf(parsePattern(text))).toEqual(GLIDER)
})

test('finds a header that has been joined to a comment', () => {
  expect(parsePattern('#N Glider #O Guy x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!')).toMatchObject({
    name: 'Glider',
    author: 'Guy',
    rule: 'B36/S23',
  })
})

test('does not take a row for the language of a code block', () => {
  expect(pictureOf(parsePattern('```OOO\nO..\n.O.```'))).toEqual(['OOO', 'O..', '.O.'])
})

test('leaves markup in a comment alone', () => {
  const comment = 'a &amp; b <br> [code] `c` \\n #N x = 1, y = 1 o!'
  expect(parsePattern(`Look:\n#C ${comment}\nx = 1, y = 1\no!`).comments).toEqual([comment])
})

test.each([
  'Hello!',
  'I scored 2o! Really.',
  'Well\n...\nboo!\n***\nXOXO',
  '* one\n* two\n*\n*',
  'It costs 20$\n30$!',
  'Set x = 3, y = 4 and see.',
  'x = 5\nprint(x)',
  '# Heading\n\nOK!',
  '...',
  'What\n!!!\n...',
  '1,2\n3,4',
  '<html><body>404</body></html>',
])('finds no pattern in %j', (text) => {
  expect(() => parsePattern(text)).toThrow(refusal('no-pattern', 'no pattern'))
})
