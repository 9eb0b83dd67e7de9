import { expect, test } from 'vitest'
import { verdict } from '../../test/verdict'
import { census, createUniverse, parsePattern } from '../index'
import { catalog, categories } from './index'

const FINAL_POPULATION = {
  'single-cell': 0,
  'r-pentomino': 116,
  acorn: 633,
  diehard: 0,
  'b-heptomino': 28,
  'pi-heptomino': 55,
  rabbits: 1744,
  thunderbird: 46,
  baker: 67,
  harvester: 41,
  'cheshire-cat': 4,
}
const GROWTH = {
  'first-puffer': { cells: 26, everyGenerations: 128, fromGeneration: 12 },
  'puffer-train': { cells: 660, everyGenerations: 210, fromGeneration: 5531 },
  'blinker-puffer': { cells: 3, everyGenerations: 8, fromGeneration: 0 },
  'gosper-glider-gun': { cells: 5, everyGenerations: 30, fromGeneration: 0 },
  'ten-cell-infinite-growth': { cells: 16, everyGenerations: 144, fromGeneration: 564 },
}

const inCategory = (...ids) => catalog.filter(({ category }) => ids.includes(category))
const entry = (id) => catalog.find((entry) => entry.id === id)!

function after(rle, generations) {
  const universe = createUniverse({ pattern: rle })
  universe.step(generations)
  return universe
}

/** The population at each of `count` generations in a row. */
function populations(rle, from, count) {
  const universe = after(rle, from)
  return Array.from({ length: count }, () => {
    const { population } = universe
    universe.step()
    return population
  })
}

test('there are 61 patterns in eight categories', () => {
  expect(new Set(catalog.map(({ id }) => id)).size).toBe(61)
  expect(categories.map(({ id }) => [id, inCategory(id).length])).toEqual([
    ['normal', 1],
    ['stable', 20],
    ['periodic', 15],
    ['methuselah', 7],
    ['glider', 10],
    ['puffer', 3],
    ['fuse', 2],
    ['other', 3],
  ])
  expect(JSON.parse(JSON.stringify(catalog))).toEqual(catalog)
})

test.each(catalog)('$name has its stated size', ({ rle, width, height }) => {
  expect(parsePattern(rle).bounds).toEqual({ x: 0, y: 0, width, height })
})

test.each(inCategory('stable', 'periodic', 'glider'))(
  '$name has its period and displacement, and is known by name',
  ({ rle, name, category, period, dx, dy }) => {
    const kind = { stable: 'still-life', periodic: 'oscillator', glider: 'spaceship' }[category]
    expect(verdict(rle)).toEqual({ kind, name, period, dx, dy })
    const moved = [...parsePattern(rle).cells()].map(([x, y]) => [x + (dx ?? 0), y + (dy ?? 0), 1])
    expect([...after(rle, period).toPattern().cells()]).toEqual(moved)
  },
)

test.each(catalog.filter(({ lifespan }) => lifespan))(
  '$name settles at its lifespan, and no sooner',
  ({ id, rle, lifespan }) => {
    const unsettled = (generation) =>
      census(after(rle, generation).toPattern()).some(({ apgcode }) => apgcode === null)
    expect(after(rle, lifespan).population).toBe(FINAL_POPULATION[id])
    expect([unsettled(lifespan - 1), unsettled(lifespan)]).toEqual([true, false])
  },
)

test.each(Object.entries(GROWTH))(
  '%s grows steadily',
  (id, { cells, everyGenerations, fromGeneration }) => {
    const counts = populations(entry(id).rle, fromGeneration, 3 * everyGenerations)
    const gains = counts.slice(everyGenerations).map((count, index) => count - counts[index])
    expect(new Set(gains)).toEqual(new Set([cells]))
  },
)

test.each(inCategory('puffer', 'other').filter(({ period }) => period))(
  'the engine of $name has its period and displacement',
  ({ rle, period, dx = 0, dy = 0, width, height }) => {
    const lead = ([x, y]) => x * Math.sign(dx) + y * Math.sign(dy)
    // With its own movement taken away, a puffer's engine is the front, and a gun's is its box.
    const engineAt = (laps) => {
      const cells = [
        ...after(rle, laps * period)
          .toPattern()
          .cells(),
      ].map(([x, y]) => [x - laps * dx, y - laps * dy])
      const front = Math.max(...cells.map(lead))
      return cells.filter(([x, y]) =>
        dx || dy ? lead([x, y]) > front - 40 : x < width && y < height,
      )
    }
    expect(engineAt(50).length).toBeGreaterThan(10)
    expect(engineAt(51)).toEqual(engineAt(50))
  },
)

test('the Cheshire cat leaves its grin at generation 6, and a block at 7', () => {
  const { rle } = entry('cheshire-cat')
  expect(after(rle, 6).bounds).toMatchObject({ width: 4, height: 2 })
  expect(census(after(rle, 7).toPattern())).toEqual([
    { apgcode: 'xs4_33', name: 'Block', count: 1 },
  ])
})
