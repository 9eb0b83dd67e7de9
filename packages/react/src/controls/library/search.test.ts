import { lexicon } from '@engine/lexicon'
import { expect, test } from 'vitest'
import { ENTRIES as ALL, withLexicon } from './entries'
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

const EVERYTHING = withLexicon(lexicon)

test.each(
  Object.entries({
    'Gosper gun': 'Gosper glider gun',
    'queen bee': 'Queen bee shuttle',
    pentadecathlon: 'Pentadecathlon',
    copperhead: 'Copperhead',
    Snark: 'Snark',
    LWSS: 'Lightweight spaceship',
    hwss: 'Heavyweight spaceship',
    'r pentomino': 'R-pentomino',
    fishhook: 'Eater 1',
    'eater 2': 'Eater2',
    "Kok's galaxy": "Kok's galaxy",
    'figure 8': 'Figure eight',
    weekender: 'Weekender',
    'sir robin': 'Sir Robin',
    loafer: 'Loafer',
    'twin bees': 'Twin bees shuttle',
    'pi heptomino': 'Pi-heptomino',
    Herschel: 'Herschel',
    'traffic light': 'Traffic light',
    honeyfarm: 'Honey farm',
    'switch engine': 'Switch engine',
    'garden of eden': 'Garden of Eden',
    'canada goose': 'Canada goose',
    buckaroo: 'Buckaroo',
    unix: 'Unix',
    'simkin gun': 'Simkin glider gun',
    'schick engine': 'Schick engine',
    cordership: 'Cordership',
    'p46 gun': 'p46 gun',
  }),
)('with the Lexicon, "%s" puts %s first', (query, name) => {
  expect(search(EVERYTHING, query)[0]?.name).toBe(name)
})

test('every entry of the Lexicon is found by its name, and listed once', { tags: 'slow' }, () => {
  expect(new Set(EVERYTHING.map(({ name }) => name)).size).toBe(EVERYTHING.length)
  const lost = EVERYTHING.filter((entry) => !search(EVERYTHING, entry.name).includes(entry))
  expect(lost).toEqual([])
})
