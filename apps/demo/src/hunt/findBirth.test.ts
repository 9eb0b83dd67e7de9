import { createUniverse, findObjects, parsePattern } from 'lifeboard/engine'
import { expect, test } from 'vitest'
import { boundsAt } from './birth'
import { findBirth } from './findBirth'

test('a block is born when three cells have made it', () => {
  expect(findBirth(parsePattern('2o$o!'), 'xs4_33')).toMatchObject({
    generation: 1,
    bounds: { x: 0, y: 0, width: 2, height: 2 },
  })
})

test('an object that is not among the ash has no birth', () => {
  expect(findBirth(parsePattern('2o$o!'), 'xp2_7')).toBeUndefined()
})

test.each(['xs6_356', 'xs7_2596', 'xp2_7', 'xq4_153'])(
  'the R-pentomino’s %s is where its birth says, long after',
  (apgcode) => {
    const pattern = parsePattern('b2o$2o$bo!')
    const birth = findBirth(pattern, apgcode)
    expect(birth.generation).toBeLessThan(1103 + birth.period)
    const universe = createUniverse({ pattern })
    universe.step(birth.generation + 1200)
    expect(findObjects(universe.toPattern())).toContainEqual(
      expect.objectContaining({ apgcode, bounds: boundsAt(birth, universe.generation) }),
    )
  },
)
