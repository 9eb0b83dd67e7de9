import { createPattern } from 'lifeboard/engine'
import { expect, test } from 'vitest'
import { gollyCaveat } from './gollyCaveat'

const FORMATS = ['rle', 'plaintext', 'life106', 'macrocell']
const ruleFiles = ['@RULE Mine\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n']

test.each([
  ['Life', 0, []],
  ['Life:T8,8', 0, []],
  ['HighLife', 0, ['plaintext']],
  ['WireWorld', 0, ['plaintext']],
  ['Bosco', 0, ['plaintext', 'macrocell']],
  ['Mine', 0, ['plaintext', 'life106', 'macrocell']],
  ['QuadLife', 0, ['plaintext', 'life106', 'macrocell']],
  ['B2/S34H', 0, ['plaintext']],
  ['B2o/S2m34H', 0, FORMATS],
  ['B45/S34L', 0, FORMATS],
  ['B3/S23|B36/S23', 0, FORMATS],
  ['Critters', 0, FORMATS],
  ['Life', -3e9, ['rle', 'life106']],
])('under %s, with a cell at %d, Golly has trouble with %j', (rule, x, formats) => {
  const pattern = createPattern({ cells: [[x, 0]], rule, ruleFiles })
  expect(FORMATS.filter((format) => gollyCaveat(pattern, format))).toEqual(formats)
})

test.each([
  ['Critters', 'runs it.'],
  ['B45/S34L:T14,12', 'runs it.'],
  ['B3/S23|B36/S23:P9,9', 'runs it.'],
  ['Critters:T12,12', "runs it, but may differ at the board's edges."],
  ['B45/S34L:P14,12', "runs it, but may differ at the board's edges."],
  ['B45/S34L:P9,12', 'runs it only on a board with even sides.'],
])('under %s, LifeViewer %s', (rule, words) => {
  expect(gollyCaveat(createPattern({ cells: [[0, 0]], rule }), 'rle')).toContain(words)
})
