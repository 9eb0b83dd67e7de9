import { expect, test } from 'vitest'
import { catalog, landmarks } from '../catalog'
import { census, createUniverse, identify, parsePattern, transformPattern } from '../index'
import { lexicon } from './index'

const entry = (id) => lexicon.find((each) => each.id === id)!

test('it is plain data, and no two entries share an id or a name', () => {
  expect(JSON.parse(JSON.stringify(lexicon))).toEqual(lexicon)
  expect(new Set(lexicon.map(({ id }) => id)).size).toBe(733)
  expect(new Set(lexicon.map(({ name }) => name)).size).toBe(733)
})

test('each entry has its stated size', () => {
  for (const { id, rle, width, height } of lexicon)
    expect(parsePattern(rle).bounds, id).toEqual({ x: 0, y: 0, width, height })
})

test('it agrees with the catalogue about what both have', () => {
  const shared = [...catalog, ...landmarks].filter(({ id }) => entry(id))
  expect(shared.length).toBeGreaterThan(70)
  for (const { id, name, discoverer, year } of shared) {
    expect(entry(id).name, id).toBe(name)
    if (discoverer) expect([entry(id).discoverer, entry(id).year], id).toEqual([discoverer, year])
  }
})

test.each(['bi-loaf', 'mold', 'coe-ship', 'p22-gun'])(
  '%s has its name in another phase, and turned',
  (id) => {
    const universe = createUniverse({ pattern: entry(id).rle })
    universe.step(3)
    expect(identify(transformPattern(universe.toPattern(), 'rotate-left')).name).toBe(
      entry(id).name,
    )
  },
)

test('a census takes names from it, but not from its examples', () => {
  expect(census(entry('canoe').rle)).toEqual([{ apgcode: 'xs8_312ko', name: 'Canoe', count: 1 }])
  expect(census(entry('tagalong').rle)).toEqual([{ apgcode: expect.any(String), count: 1 }])
})

test.each(lexicon.map((each) => [each.name, each] as const))(
  '%s has its kind, period, speed and lifespan, and is known by name',
  { tags: 'slow' },
  (_, { rle, name, example, kind, period, dx, dy, lifespan }) => {
    const found = identify(rle)
    expect([found.kind, found.period, found.dx, found.dy]).toEqual([kind, period, dx, dy])
    const { outcome } = found
    const ends = kind === 'unknown' && (outcome.kind === 'dies' || outcome.kind === 'settles')
    expect(ends ? outcome.at : undefined).toBe(lifespan)
    expect(found.name === name).toBe(!example)
  },
)
