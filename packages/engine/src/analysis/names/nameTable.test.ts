// `vitest run nameTable -u` rewrites the table from the catalogue and the Lexicon.
import { expect, test } from 'vitest'
import { catalog, landmarks } from '../../catalog'
import { toPatternData } from '../../formats/toPatternData'
import { lexicon } from '../../lexicon'
import { cellsOf } from '../../pattern/tree'
import { finish } from '../../pattern/work'
import { parseRule } from '../../rules/parseRule'
import { resolvePattern } from '../../rules/resolvePattern'
import { createStepper } from '../../steppers/createStepper'
import { canonicalApgcode, leastEncoding } from '../apgcode'
import { findGrowth } from '../findGrowth'
import { findPeriod } from '../findPeriod'
import { fingerprint } from './fingerprint'

const { rule } = parseRule('B3/S23')
const builtIn = [...catalog, ...landmarks]
const rle = (id) => builtIn.find((entry) => entry.id === id)!.rle
const read = (text) => resolvePattern(toPatternData(text))

function codeOfShape({ rle, period }) {
  const pattern = read(rle)
  const repetition = period && finish(findPeriod(pattern, period, createStepper))
  return repetition
    ? finish(canonicalApgcode(pattern, repetition, rule, createStepper))
    : leastEncoding([...cellsOf(pattern.tree)], rule)
}

const codeOfGrowth = ({ rle }) => finish(findGrowth(read(rle), createStepper))?.emitter?.code

const plugged = (plug) => ({
  name: 'Simkin glider gun',
  rle: rle('simkin-glider-gun').replace('!', () => plug),
})

test('the table holds the names of the catalogue and the Lexicon', { tags: 'slow' }, async () => {
  const named = lexicon.filter(({ example }) => !example)
  // Most of the Lexicon's puffers are one way of many to begin a puffer, and so do not name its growth.
  const emitters = [
    { name: 'Block-laying switch engine', rle: rle('ten-cell-infinite-growth') },
    plugged('4$20b2o$20bo$21b3o$23bo!'),
    plugged('5$24bob2o$24b2obo!'),
    ...catalog.filter(({ category, id }) => category === 'puffer' || id === 'gosper-glider-gun'),
    ...landmarks.filter(({ kind }) => ['gun', 'puffer', 'rake'].includes(kind)),
    ...named.filter(({ kind }) => kind === 'gun'),
  ]
  const lines = new Set([
    ...emitters.map((entry) => `${fingerprint(codeOfGrowth(entry)!)} ${entry.name}`),
    ...[...builtIn, ...named].map((entry) => `${fingerprint(codeOfShape(entry))} ${entry.name}`),
  ])
  const codes = [...lines].map((line) => line.slice(0, 9))
  const shared = [...lines].filter(
    (_, at) => codes.indexOf(codes[at]) !== codes.lastIndexOf(codes[at]),
  )
  expect(shared).toEqual([])

  const table = [...lines].sort((a, b) => (a.slice(10) + a < b.slice(10) + b ? -1 : 1))
  await expect(`// Written by nameTable.test.ts. The names are from the Life Lexicon, release 29, by Stephen Silver,
// updated by Dave Greene and David Bell (CC BY-SA 3.0).

/** Each line is the fingerprint of a code, and then a name. */
export const NAME_TABLE = \`\\
${table.join('\n')}\`
`).toMatchFileSnapshot('nameTable.ts')
})
