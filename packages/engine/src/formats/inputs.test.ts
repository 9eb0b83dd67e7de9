import { expect, test } from 'vitest'
import { createUniverse } from '../createUniverse'
import { formatPattern } from './formatPattern'
import { parsePattern } from './parsePattern'
import { readPattern } from './readPattern'
import { GLIDER, pictureOf, refusal } from './test/helpers'
import inputs from './test/inputs.json'
import moreInputs from './test/moreInputs.json'

test.each([...inputs, ...moreInputs])('$name', async (input) => {
  const { text, base64, cells, rule, warns, errorMentions, marks, options, after } = input
  const bytes = base64 ? Buffer.from(base64, 'base64') : Buffer.from(text!)
  const reading = readPattern(bytes, { marks })
  if (errorMentions) return expect(reading).rejects.toThrow(errorMentions)
  const pattern = await reading
  const occupied = pictureOf(pattern).map((row) => (input.after ? row.replace(/\d/g, 'O') : row))
  expect([occupied, pattern.rule ?? 'B3/S23']).toEqual([cells, rule ?? 'B3/S23'])
  if (warns) expect(pattern.warnings).not.toEqual([])
  if (!after) return
  const universe = createUniverse({ pattern, ...options })
  universe.step(after.generations)
  expect(universe.population).toBe(after.population)
})

const DATA = 'bo$2bo$3o!'
const PICTURE = '.O.\n..O\nOOO'

test.each([
  ['!glider\n.O\n2.O\n3O', 0, 0],
  ['1k1h@!\n.*\n..*\n3*', 0, 1],
  [`#P -4 7\nx = 3, y = 3\n${DATA}`, -4, 7],
  [`#R -22 -57\nx = 3, y = 3\n${DATA}`, -22, -57],
  [`#P 1 1\n#CXRLE Pos=5,6\nx = 3, y = 3\n${DATA}`, 5, 6],
  [`Look:\n#R 2 3\n${DATA}`, 2, 3],
])('places %j', (text, x, y) => {
  const pattern = parsePattern(text)
  expect([pictureOf(pattern), pattern.bounds]).toMatchObject([GLIDER, { x, y }])
})

test.each([
  `x = 9, y = 9, rule = B3/S23\nx = 3, y = 3, rule = B36/S23\n${DATA}`,
  `x = 9, y = 9, rule = B36/S23\nx = 3, y = 3\n${DATA}`,
  `#r23/36\nx = 3, y = 3\n${DATA}`,
  `#RB36/S23\n${DATA}`,
  `#R HighLife\n${DATA}`,
  `#Rule: HighLife\nx = 3, y = 3\n${DATA}`,
  `x = 3, y = 3\n#r 23/36\n${DATA}`,
  `x = 3, y = 3\n${DATA}\n#r 23/36`,
  `Rule: B36/S23\n${DATA}`,
  `{"rule": "B36/S23", "rle": "${DATA}"}`,
  `#R23/36\n${PICTURE}`,
  `!Rule B36/S23\n${PICTURE}`,
  `${PICTURE}\n\nrule = HighLife`,
  '!Rule: B36/S23\n.O\n2.O\n3O',
  '#Life 1.05\n#RULE 23/36\n.*\n..*\n***',
  '#Life 1.06\n#R23/36\n1 0\n2 1\n0 2\n1 2\n2 2',
  '[M2]\n#RB36/S23\n.*$..*$***$\n4 0 0 0 1',
  'xq4_456/B36/S23.',
  'xq4_456/23/36',
  'xq4_456/HighLife',
  'xq4_456 in B36/S23',
  'https://example.org/object/xq4_456/b36s23/',
  'https://example.org/object?apgcode=xq4_456&rule=b36s23',
])('finds the rule in %j', (text) => {
  const pattern = parsePattern(text)
  expect([pictureOf(pattern), pattern.rule]).toEqual([GLIDER, 'B36/S23'])
})

test.each([
  ['WireWorld', 'WireWorld'],
  ['Langtons-Ant', 'Langtons-Ant'],
  ['W30', 'W30'],
  ['HighLife:T9,9', 'B36/S23'],
  ['HighLifeHistory', 'B36/S23History'],
])('takes %s from a line before the pattern', (text, rule) => {
  expect(parsePattern(`Rule: ${text}\n\n${DATA}`).rule).toBe(rule)
})

test('refuses a table with no file on a line before the pattern, unless it is given', () => {
  expect(() => parsePattern(`Rule: Langtons-Loops\n\n${DATA}`)).toThrow('.rule file')
  const ruleFiles = ['@RULE Mine\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n']
  expect(parsePattern(`Rule: Mine\n\n${DATA}`, { ruleFiles }).rule).toBe('Mine')
  expect(parsePattern(`Rule: mine\n\n${DATA}`, { ruleFiles }).rule).toBe('Mine')
  expect(parsePattern(`Rule: Min\n\n${DATA}`, { ruleFiles }).rule).toBeUndefined()
})

test('refuses an unknown rule with a grid on a line before the pattern', () => {
  expect(() => parsePattern(`Rule: Unheard:T9,9\n\n${DATA}`)).toThrow('is unknown')
})

test.each([
  `#Rotor and stator\n${DATA}`,
  `#Rule of thumb\n${DATA}`,
  `Rule: be kind\n${DATA}`,
  `${PICTURE}\n\nAnd:\n!Rule: B36/S23\nOO\nOO`,
])('finds no rule in %j', (text) => expect(parsePattern(text).rule).toBeUndefined())

const under = (rule: string) => parsePattern(`x = 3, y = 3, rule = ${rule}\n${DATA}`)

test.each([
  ['Coagulations', 'B378/S235678'],
  ['walled_cities', 'B45678/S2345'],
  ['LeapLifeHistory', 'B2n3/S23-qHistory'],
  ['AntiLife', 'B0123478/S01234678'],
  ["Bosco's Rule", 'R5,C0,M1,S34..58,B34..45,NM'],
  ['Fireworks', '2/13/21'],
  ["Conway's Game-of-Life", 'B3/S23'],
])('knows %s', (name, rule) => expect(under(name).rule).toBe(under(rule).rule))

test('reads the range rule of a Catagolue address', () => {
  const address = 'https://example.org/object/xs4_33/r5b34t45s34t58'
  expect(parsePattern(address).rule).toBe('R5,C0,M1,S34..58,B34..45,NM')
})

test.each(['rle', 'macrocell', 'life106'] as const)(
  'takes a very long rule through %s',
  (format) => {
    const pattern = under(`R30,C0,S2,B3,NW${'10'.repeat(1860)}7`)
    expect(pattern.rule!.length).toBeGreaterThan(3700)
    const text = formatPattern(pattern, format)
    for (const paste of [text, `Look:\n${text}`])
      expect(parsePattern(paste).rule).toBe(pattern.rule)
  },
)

test.each([
  ['B1/S2HT', 'tripod'],
  ['3D4,5/5', 'three-dimensional'],
])('refuses %s as %s', (rule, family) => {
  expect(() => under(rule)).toThrow(refusal('unsupported-rule', family))
})

test.each(['Life--', '-Life', 'Conway_', 'constructor'])('does not take %s for Life', (rule) => {
  expect(() => under(rule)).toThrow(refusal('bad-rule', rule))
})

test.each(['xq4_456/xmine', 'xq4_456/Conway--'])(
  'does not take the rule of %s for Life',
  (text) => {
    expect(() => parsePattern(text)).toThrow(refusal('bad-rule', text.slice(8)))
  },
)

test('refuses long runs at the line that passes the limit', () => {
  const rows = Array.from({ length: 1000 }, (_, row) => `${row + 1}b9999999o99$`)
  expect(() => parsePattern(rows.join('\n'))).toThrow(refusal('limit', '2^28', 27))
})
