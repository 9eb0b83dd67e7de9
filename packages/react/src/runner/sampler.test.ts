import { parsePatternData } from '@engine/formats'
import { createUniverse } from '@engine/index'
import { createStepper, Simulation } from '@engine/steppers'
import { expect, test } from 'vitest'
import { EXACT_GENERATIONS, takeSamples, type Sample } from './sampler'

const R_PENTOMINO = 'b2o$2o$bo!'
const runOf = (pattern) => new Simulation(parsePatternData(pattern), createStepper)

test('the R-pentomino peaks at 319, whether it is counted at once or in pieces', () => {
  const { samples } = takeSamples(runOf(R_PENTOMINO), 0, 1103)
  const [run, pieces] = [runOf(R_PENTOMINO), [] as Sample[]]
  for (const end of [7, 500, 20, 1103])
    while (run.generation < end) pieces.push(...takeSamples(run, 0, end, 0).samples)
  expect(pieces).toEqual(samples)
  const peak = Math.max(...samples.map(([, population]) => population))
  expect([samples.length, peak, samples.at(-1)]).toEqual([1103, 319, [1103, 116]])
})

test('a long run is counted whole from its own start, and then ever more thinly', () => {
  const pattern = '#CXRLE Gen=5\n3o2$6b2o$6b2o$8b2o$8b2o!'
  const { samples } = takeSamples(runOf(pattern), 5, 50_005)
  expect(samples[EXACT_GENERATIONS - 1][0]).toBe(5 + EXACT_GENERATIONS)
  expect(samples.length).toBeLessThan(EXACT_GENERATIONS + 2500)
  const [generation, population] = samples.at(-1)!
  expect(generation).toBe(5 + 49_984)
  const universe = createUniverse({ pattern })
  universe.step(generation - 5)
  expect(population).toBe(universe.population)
})
