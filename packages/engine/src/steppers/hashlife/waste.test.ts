import { expect, it } from 'vitest'
import { EMPTY, FIRST } from './nodeStore'
import { PlainStore } from './plain/plainStore'
import { Waste } from './waste'

const SQUARES = 2 ** 14

/** Fills a store 70 times, which makes over a million squares, with so many different fillings. */
function wasteOf(fillings: number) {
  const store = new PlainStore(2 ** 20, { level: 2, cellBits: 8 })
  const waste = new Waste(FIRST)
  for (let round = 0; round < 70; round++) {
    store.truncate(FIRST)
    store.reindex()
    for (let row = 0; store.count < SQUARES; row++) {
      const leaf = store.leaf(Int32Array.of(1 + (round % fillings), row, 0, 0))
      store.join(leaf, EMPTY, EMPTY, leaf)
    }
    waste.count(store)
  }
  return waste
}

it.each([
  [70, false],
  [14, false],
  [10, true],
])('tells squares apart by their cells, not their names: %i fillings', (fillings, isExcessive) => {
  const waste = wasteOf(fillings)
  expect(Math.abs((waste.repeats * fillings) / 70 - 1)).toBeLessThan(0.15)
  expect(waste.isExcessive).toBe(isExcessive)
})
