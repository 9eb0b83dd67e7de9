import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { census, createUniverse } from '../index'
import { finish } from '../pattern/work'
import { createHunter, mergeHauls, NO_SOUPS, SEARCH_SYMMETRIES, searchedSoup } from './index'
import apgluxeHaul from './test/apgluxeHaul.json'

const seed = 'lifeboard'
const haul = (first, count, options = {}) =>
  finish(createHunter({ seed, ...options }).haul(first, count))
const countsOf = (objects) =>
  Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]))

describe('as apgluxe 4.2', () => {
  // Soup 0's population and a checksum of its cells. Then the kinds, objects, blocks and gliders of soups 0 to 4.
  const ANSWERS = [
    ['C1', 123, 78260181, 8, 50, 22, 3],
    ['C2_1', 245, 89998698, 10, 104, 32, 6],
    ['C2_2', 246, 90210447, 8, 60, 20, 2],
    ['C2_4', 246, 88195215, 9, 152, 40, 10],
    ['C4_1', 481, 174293554, 9, 164, 52, 8],
    ['C4_4', 492, 173289042, 5, 81, 29, 0],
    ['D2_+1', 238, 89024767, 8, 88, 34, 0],
    ['D2_+2', 246, 89196906, 7, 65, 18, 0],
    ['D2_x', 111, 68644904, 10, 67, 24, 2],
    ['D4_+1', 461, 169397310, 5, 90, 24, 0],
    ['D4_+2', 476, 174027874, 6, 78, 14, 0],
    ['D4_+4', 492, 174324318, 4, 58, 28, 0],
    ['D4_x1', 481, 173911346, 6, 84, 40, 4],
    ['D4_x4', 492, 172874834, 8, 103, 12, 4],
    ['D8_1', 413, 148210442, 4, 92, 16, 0],
    ['D8_4', 444, 154703694, 6, 106, 36, 8],
  ] as const

  test('every symmetry has answers', () => {
    expect(ANSWERS.map(([symmetry]) => symmetry)).toEqual(SEARCH_SYMMETRIES)
  })

  test.each(ANSWERS)('%s has its soups and their objects', (symmetry, ...answers) => {
    const cells = [...searchedSoup({ seed, soup: 0, symmetry }).cells()]
    const checksum = cells.reduce((sum, [x, y]) => sum + (32 * (y + 16) + x + 16) ** 2, 0)
    const { objects } = haul(0, 5, { symmetry })
    const total = objects.reduce((sum, { count }) => sum + count, 0)
    const { xs4_33: blocks, xq4_153: gliders = 0 } = countsOf(objects)
    expect([cells.length, checksum, objects.length, total, blocks, gliders]).toEqual(answers)
  })

  test(
    '10,000 soups leave its haul, less what it counts too early in soup 8415',
    { tags: 'slow', timeout: 300_000 },
    () => {
      const destroyed = ['xq4_153', 'xs6_356']
      const found = haul(0, apgluxeHaul.count)
      expect(found.unsettled).toEqual([])
      expect(
        new Set(
          found.objects.map(({ apgcode, count, samples }) => ({
            apgcode,
            count: count + Number(destroyed.includes(apgcode)),
            firstSoup: samples[0],
          })),
        ),
      ).toEqual(new Set(apgluxeHaul.objects))
    },
  )

  test('but a steady population is not taken for ash while a glider is on its way to a ship', () => {
    const universe = createUniverse({ pattern: searchedSoup({ seed, soup: 8415 }) })
    universe.step(2100)
    const early = countsOf(census(universe.toPattern()))
    expect(early).toMatchObject({ xq4_153: 5, xs6_356: 3 })
    const { objects, longest } = haul(8415, 1)
    expect(countsOf(objects)).toEqual({ ...early, xq4_153: 4, xs6_356: 2 })
    expect(longest).toEqual([{ soup: 8415, generations: 2384 }])
  })
})

test.each([
  ['B3/S23', 'C1'],
  ['B3/S23', 'D8_1'],
  ['B36/S125', 'C2_4'],
  ['B2/S34H', 'C1'],
  ['B2-a/S12', 'D2_x'],
] as const)(
  'under %s in %s, a haul is what settle and census make of each soup',
  (rule, symmetry) => {
    const hauls = Array.from({ length: 16 }, (_, soup) => {
      const universe = createUniverse({ pattern: searchedSoup({ seed, soup, rule, symmetry }) })
      const longest = [{ soup, generations: universe.settle(100_000)!.since }]
      const objects = census(universe.toPattern()).map((entry) => ({
        ...entry,
        apgcode: entry.apgcode!,
        samples: [soup],
      }))
      return { ...NO_SOUPS, soups: 1, objects, longest }
    })
    expect(haul(0, 16, { rule, symmetry })).toEqual(hauls.reduce(mergeHauls))
  },
)

describe('merging', () => {
  test('neither the cuts nor the order change a haul', () => {
    const options = { rule: 'B36/S125' }
    const whole = haul(0, 80, options)
    expect([whole.longest.length, whole.objects[0].samples.length]).toEqual([10, 10])
    const cuts = fc.uniqueArray(fc.integer({ min: 0, max: 79 }), { minLength: 1, maxLength: 6 })
    const mergesWhole = fc.property(cuts, (cuts) => {
      const parts = [...new Set([...cuts, 0])].map((first) => {
        const end = Math.min(80, ...cuts.filter((cut) => cut > first))
        return haul(first, end - first, options)
      })
      expect(parts.reduce(mergeHauls)).toEqual(whole)
      expect(parts.reduceRight(mergeHauls, NO_SOUPS)).toEqual(whole)
    })
    fc.assert(mergesWhole, { seed: 1, numRuns: 4 })
  })

  test('a haul stops growing', { tags: 'slow' }, () => {
    const [early, late] = [0, 60_000].map((first) => {
      const soups = Array.from({ length: 60_000 }, (_, index) => first + index)
      const objects = soups.map((soup) => ({ apgcode: `xs4_${soup}`, count: 1, samples: [soup] }))
      return { ...NO_SOUPS, objects, unsettled: soups.slice(0, 1000), unsettledCount: 60_000 }
    })
    const { objects, unsettled, unsettledCount } = mergeHauls(late, early)
    expect([objects.length, objects.at(-1)!.apgcode]).toEqual([100_000, 'xs4_99999'])
    expect([unsettled, unsettledCount]).toEqual([early.unsettled, 120_000])
  })
})

describe('a soup that does not settle', () => {
  test('is reported if it explodes', () => {
    expect(haul(7, 3, { rule: 'B2/S' })).toEqual({
      ...NO_SOUPS,
      soups: 3,
      unsettled: [7, 8, 9],
      unsettledCount: 3,
    })
  })

  test('is reported if it makes a switch engine, and gives way meanwhile', () => {
    const shares = [...createHunter({ seed }).haul(79_585, 1)]
    expect(shares.length).toBeGreaterThan(50)
    const { soups, unsettled, objects } = haul(79_585, 2)
    expect([soups, unsettled, objects]).toEqual([2, [79_585], haul(79_586, 1).objects])
  })
})

test('a soup carries its rule, and a History rule is searched by its live cells', () => {
  expect(searchedSoup({ seed, soup: 0, rule: '23/36' }).rule).toBe('B36/S23')
  expect(haul(0, 2, { rule: 'LifeHistory' })).toEqual(haul(0, 2))
})

test.each([
  [{ rule: '345/2/4' }, 'unsupported-rule', 'two states'],
  [{ rule: 'B017/S1' }, 'unsupported-rule', 'no apgcodes'],
  [{ rule: 'B3/S23:T20,20' }, 'unsupported-grid', 'infinite plane'],
  [{ rule: 'B9' }, 'bad-rule', 'B9'],
  [{ symmetry: 'C3' }, 'bad-argument', 'one of C1, C2_1'],
  [{ seed: undefined }, 'bad-argument', 'seed must be text'],
])('%o is refused at once', (options: object, code, message) => {
  const refusal = expect.objectContaining({ code, message: expect.stringContaining(message) })
  expect(() => createHunter({ seed, ...options })).toThrow(refusal)
  expect(() => searchedSoup({ seed, soup: 0, ...options })).toThrow(refusal)
})

test('soups have whole numbers, and there may be none', () => {
  expect(haul(5, 0)).toEqual(NO_SOUPS)
  expect(() => haul(-1, 1)).toThrow('first must be a whole number')
  expect(() => haul(0, 1.5)).toThrow('count must be a whole number')
  expect(() => searchedSoup({ seed, soup: 1e21 })).toThrow('soup must be a whole number')
})

test('a haul that knows the longest soups so far merges to the same whole', () => {
  const earlier = haul(0, 200)
  const later = finish(createHunter({ seed }).haul(200, 60, earlier.longest))
  expect(later.longest.length).toBeLessThan(10)
  expect(mergeHauls(earlier, later)).toEqual(haul(0, 260))
})

test('under another rule, a find has its name only if it runs as in Life', () => {
  const namesUnder = (rule) => haul(0, 30, { rule }).objects.map(({ name }) => name)
  expect(namesUnder('B36/S23')).toEqual(expect.arrayContaining(['Block', 'Blinker', 'Glider']))
  expect(new Set(namesUnder('B2/S34H'))).toEqual(new Set([undefined]))
})
