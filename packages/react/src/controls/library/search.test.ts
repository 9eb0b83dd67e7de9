import { expect, test } from 'vitest'
import { ENTRIES as ALL } from './entries'
import { search } from './search'

const found = (query) => search(ALL, query).map(({ id }) => id)
const idsOf = (wanted) => ALL.filter(wanted).map(({ id }) => id)

test.each([
  ['guns', ({ name, kind }) => kind === 'gun' || name.endsWith('gun')],
  ['Methuselahs', ({ category }) => category === 'methuselah'],
  ['still lifes', ({ category }) => category === 'stable'],
  ['oscillators', ({ category }) => category === 'periodic'],
])('"%s" puts all of that kind first', (query, isOfKind) => {
  const wanted = idsOf(isOfKind)
  expect(wanted.length).toBeGreaterThan(3)
  expect(found(query).slice(0, wanted.length).sort()).toEqual(wanted.sort())
})

test.each(['period 3', 'p3', 'Period-3'])('"%s" finds that period, and not 30', (query) => {
  expect(found(query)).toEqual(idsOf(({ period }) => period === 3))
  expect(found(query)).toContain('pulsar')
})

test('a word is matched whole, or by its start while it is being typed, but never by its inside', () => {
  expect(found('gosp')).toContain('gosper-glider-gun')
  expect(found('ulsar')).toEqual([])
  expect(found('bee')).not.toContain('beehive')
  expect(found('gun')).not.toContain('cheshire-cat')
  expect(found('period 4 spaceships')).toContain('glider')
  expect(found('c/10')).toEqual(['copperhead', 'fireship'])
  expect(found('die hard')).toEqual(['diehard'])
  expect(found('  ')).toHaveLength(ALL.length)
})
