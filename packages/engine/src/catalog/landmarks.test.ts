import { expect, test } from 'vitest'
import { verdict } from '../../test/verdict'
import { census, createUniverse, parsePattern } from '../index'
import { catalog, landmarks } from './index'

const IDENTIFIED_AS = { rake: 'puffer', reflector: 'oscillator' }
/** What each description says is made, and how often. */
const OUTPUT = [
  ['simkin-glider-gun', 'Glider', 60],
  ['new-gun', 'Glider', 46],
  ['b-52-bomber', 'Glider', 52],
  ['ak94-gun', 'Glider', 94],
  ['gliderless-gun', 'Middleweight spaceship', 46],
  ['space-rake', 'Glider', 20],
  ['backrake', 'Glider', 8],
  ['pufferfish', 'Block', 6],
]

const landmark = (id) => landmarks.find((each) => each.id === id)!

function after(id, generations) {
  const universe = createUniverse({ pattern: landmark(id).rle })
  universe.step(generations)
  return universe.toPattern()
}

const differences = (values) => values.slice(1).map((value, index) => value - values[index])
const gains = (id, stride) =>
  differences([1, 2, 3, 4, 5].map((strides) => after(id, strides * stride).population))

test('the landmarks are plain data, and an id means one pattern on either shelf', () => {
  expect(JSON.parse(JSON.stringify(landmarks))).toEqual(landmarks)
  expect(new Set(landmarks.map(({ id }) => id)).size).toBe(landmarks.length)
  const onBoth = catalog.filter(({ id }) => landmark(id))
  expect(onBoth.map(({ id }) => id)).toEqual(['copperhead'])
  expect(landmark('copperhead')).toMatchObject(onBoth[0])
})

test.each(landmarks)('$name has its stated size', ({ rle, width, height }) => {
  expect(parsePattern(rle).bounds).toEqual({ x: 0, y: 0, width, height })
})

test.each(landmarks.filter(({ period }) => period))(
  '$name has its kind, period and displacement, and is known by name',
  ({ rle, kind, name, period, dx, dy }) => {
    expect(verdict(rle)).toEqual({ kind: IDENTIFIED_AS[kind] ?? kind, name, period, dx, dy })
  },
)

test.each(OUTPUT)('%s makes nothing but a %s every %i generations', (id, name, every) => {
  const { period } = landmark(id)
  const [before, later] = [2, 4].map((laps) => census(after(id, laps * period + 240)))
  const countIn = (objects, code) => objects.find(({ apgcode }) => apgcode === code)?.count ?? 0
  const made = later
    .map((object) => [object.name, object.count - countIn(before, object.apgcode)])
    .filter(([, count]) => count !== 0)
  expect(made).toEqual([[name, (2 * period) / every]])
})

test.each([
  ['noahs-ark', 16],
  ['caterer', 12],
  ['lidka', 15],
])('%s has %i cells', (id, population) => {
  expect(after(id, 0).population).toBe(population)
})

test('without its glider, the Snark loop is a still life', () => {
  const universe = createUniverse({ pattern: landmark('snark-loop').rle })
  for (const [x, y] of parsePattern('bo$o$3o!').cells()) universe.set(20 + x, 14 + y, 0)
  expect(verdict(universe.toPattern()).kind).toBe('still-life')
})

test('Lidka settles at its lifespan, and no sooner', () => {
  const { lifespan } = landmark('lidka')
  const unsettled = (generation) =>
    census(after('lidka', generation)).some(({ apgcode }) => apgcode === null)
  expect([unsettled(lifespan - 1), unsettled(lifespan)]).toEqual([true, false])
})

test("the spacefiller's population grows with the square of time", () => {
  expect(differences(gains('spacefiller', 100))).toEqual([5000, 5000, 5000])
})

test('the tubstretcher adds two cells every four generations', () => {
  expect(gains('tubstretcher', 4)).toEqual([2, 2, 2, 2])
})

test('the blinker ship gains a blinker every 156 generations', () => {
  expect(gains('blinker-ship', 156)).toEqual([3, 3, 3, 3])
})
