import { expect, test } from 'vitest'
import { createUniverse, randomSoup } from '../index'
import { finish } from '../pattern/work'
import { livelyRule } from './livelyRule'

const SIDE = 150

/** The share of cells that change in a step, in a soup of another size and seed than those that chose the rule. */
function heatsOf(rule, ...generations) {
  const pattern = randomSoup({ width: SIDE, height: SIDE, seed: 99 })
  const universe = createUniverse({ pattern, rule, columns: SIDE, rows: SIDE })
  const heats = generations.map((generation) => {
    universe.step(generation - universe.generation)
    const changed = new Uint8Array(SIDE ** 2)
    for (const step of [0, 1]) {
      universe.step(step)
      for (const [x, y, state] of universe.toPattern().cells())
        changed[y * SIDE + x] ^= +(state === 1)
    }
    return changed.reduce((sum, cell) => sum + cell) / SIDE ** 2
  })
  universe.dispose()
  return heats
}

const isLively = (rule) => {
  const [young, old] = heatsOf(rule, 50, 500)
  return young > 0.01 && old < 0.2
}

test('the yardstick takes Life, and refuses what dies, freezes or boils', () => {
  const rules = ['B3/S23', 'B45/S5', 'B3/S012345678', 'B2/S', 'B34/S34']
  expect(rules.filter(isLively)).toEqual(['B3/S23'])
})

test(
  'each seed picks its own rule, whose soups neither die at once nor boil',
  { tags: 'slow' },
  () => {
    const seeds = Array.from({ length: 30 }, (_, seed) => seed)
    const rules = seeds.map((seed) => finish(livelyRule(seed)))
    expect(rules.filter((rule) => !isLively(rule))).toEqual([])
    expect(new Set(rules).size).toBe(seeds.length)
    expect(finish(livelyRule(0))).toBe(rules[0])
  },
)
