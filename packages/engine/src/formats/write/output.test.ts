import { expect, test } from 'vitest'
import { formatPattern, parsePattern } from '../../index'

test("RLE keeps the accents in a pattern's rule file", () => {
  const rule = '@RULE Mine\nBy Zoë, 生命\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n'
  const pattern = parsePattern(`x = 1, y = 1, rule = Mine\no!\n${rule}`)
  expect(formatPattern(pattern)).toContain(rule)
})
