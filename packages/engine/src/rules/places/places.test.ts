import { expect, test } from 'vitest'
import { parsePattern, transformPattern } from '../..'
import answers from '../../../test/lifeViewerAnswers.json'
import { rulePresets } from '../../catalog/rulePresets'
import { everyFamily } from '../families'
import { ruleOf } from '../parseRule'
import { placesOfName } from './places'

const RULES = [
  ...[...answers, ...rulePresets].map(({ rule }) => rule),
  ...['W1', 'W45', 'W127', 'W128', 'W129', 'B/SL', '3x/45z/5L', 'B1/S12LE|B2/SLE'],
  ...['R2,C2,S3,B3,NL', 'R1,C2,S3,B3,NW111101111L', 'R1,C2,S3,B3,NL|R1,C2,S2,B2,NL'],
  ...['LifeSuper', 'B2o/S2m34HHistory', 'MAPL/L/Lw'],
]

test("a rule's name tells how it depends on a cell's place", () => {
  for (const rule of RULES) {
    const { name, allowsShift } = ruleOf({ rule }, everyFamily)
    expect(placesOfName(name)?.allowsShift, name).toBe(allowsShift)
  }
})

test('a pattern turns under a rule whose file is not at hand', () => {
  const turned = transformPattern({ ...parsePattern('3o!'), rule: 'Mine' }, 'rotate-right')
  expect(turned).toMatchObject({ rule: 'Mine', bounds: { width: 1, height: 3 } })
})
