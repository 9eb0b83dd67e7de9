import { expect, test } from 'vitest'
import { parsePattern } from '..'
import { unwrapPattern } from '../pattern'
import { everyFamily, familiesFor, needsFamilies } from '.'

const table = (name: string) =>
  `@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n`
const rle = (rule: string, cells = '3o') => `x = 3, y = 1, rule = ${rule}\n${cells}!`

test.each([
  ['B3/S23'],
  ['HighLife:K9*,9'],
  ['Life:T0,0'],
  ['345/2/4'],
  ['LifeHistory', { marks: false }],
  ['HighLife', { ruleFiles: [`${table('Other')}# Not HighLife`] }],
])('%s needs no family', async (rule, options?) => {
  expect(needsFamilies(rule, options)).toBe(false)
  expect(await familiesFor(rule, options)).toBeUndefined()
})

test.each([
  ['WireWorld'],
  ['B03/S23'],
  ['Bosco'],
  ['Flock'],
  ['B9/S23'],
  [''],
  ['Life:T0,9'],
  ['Life:Q'],
  ['LifeHistory'],
  ['highlife', { ruleFiles: [table('HighLife')] }],
])('%j needs the families', async (rule, options?) => {
  expect(needsFamilies(rule, options)).toBe(true)
  expect(await familiesFor(rule, options)).toBe(everyFamily)
})

test('a pattern needs them for its rule, its rule file or its tube', async () => {
  const texts = [
    '3o!',
    rle('Life:T9,9'),
    rle('W30'),
    rle('Life:T0,9'),
    `${rle('HighLife')}\n${table('HighLife')}`,
  ]
  const needs = texts.map((text) => needsFamilies(unwrapPattern(parsePattern(text))))
  expect(needs).toEqual([false, false, true, true, true])
  expect(await familiesFor(undefined)).toBeUndefined()
})
