import { createUniverse } from 'lifeboard/engine'
import { expect, test } from 'vitest'
import { MAX_SAMPLES, Sampler } from './sampler'

const R_PENTOMINO = 'b2o$2o$bo!'
const samplerOf = (pattern) => new Sampler(createUniverse({ pattern }))

test('the R-pentomino peaks at 319, whether it is counted at once or in pieces', () => {
  const [once, inPieces] = [samplerOf(R_PENTOMINO), samplerOf(R_PENTOMINO)]
  once.advance(1103)
  for (const end of [7, 500, 20, 1103]) while (!inPieces.advance(end, 0));
  expect(inPieces.samples).toEqual(once.samples)
  const { generations, populations, stride } = once.samples
  expect([generations.length, stride, Math.max(...populations), populations.at(-1)]).toEqual([
    1104, 1, 319, 116,
  ])
})

test('a long run is sampled evenly from its own start, and ends on its last generation', () => {
  const pattern = `#CXRLE Gen=5\n${R_PENTOMINO}`
  const sampler = samplerOf(pattern)
  for (const end of [1001, 25_002, 50_002]) sampler.advance(end)
  const { generations, populations, stride } = sampler.samples
  expect(generations.length).toBeLessThanOrEqual(MAX_SAMPLES + 2)
  expect(generations).toEqual([...generations.slice(1).map((_, at) => 5 + at * 8), 50_002])
  const universe = createUniverse({ pattern })
  universe.step(100 * stride)
  expect(populations[100]).toBe(universe.population)
})
