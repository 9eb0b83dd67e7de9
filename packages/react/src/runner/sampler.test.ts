import { parsePatternData } from '@engine/formats'
import { createUniverse } from '@engine/index'
import { createStepper, Simulation } from '@engine/steppers'
import { expect, test } from 'vitest'
import { EXACT_GENERATIONS, Sampler, type Sample } from './sampler'

const R_PENTOMINO = 'b2o$2o$bo!'
const samplerOf = (pattern) => new Sampler(new Simulation(parsePatternData(pattern), createStepper))

test('the R-pentomino peaks at 319, whether it is counted at once or in pieces', () => {
  const { samples } = samplerOf(R_PENTOMINO).take(1103)
  const [sampler, pieces] = [samplerOf(R_PENTOMINO), [] as Sample[]]
  for (const end of [7, 500, 20, 1103]) {
    for (let next = 0; next <= end;) {
      const slice = sampler.take(end, 0)
      pieces.push(...slice.samples)
      next = slice.next
    }
  }
  expect(pieces).toEqual(samples)
  const peak = Math.max(...samples.map(([, population]) => population))
  expect([samples.length, peak, samples.at(-1)]).toEqual([1103, 319, [1103, 116]])
})

test('a long run is counted whole from its own start, and then ever more thinly', () => {
  const pattern = '#CXRLE Gen=5\n3o2$6b2o$6b2o$8b2o$8b2o!'
  const { samples } = samplerOf(pattern).take(50_005)
  expect(samples[EXACT_GENERATIONS - 1][0]).toBe(5 + EXACT_GENERATIONS)
  expect(samples.length).toBeLessThan(EXACT_GENERATIONS + 2500)
  const [generation, population] = samples.at(-1)!
  expect(generation).toBe(5 + 49_984)
  const universe = createUniverse({ pattern })
  universe.step(generation - 5)
  expect(population).toBe(universe.population)
})
