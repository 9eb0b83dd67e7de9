import { expect, it } from 'vitest'
import { picture } from '../../../test/examples'
import { createUniverse } from '../../createUniverse'

// The results are bgolly 3.3's. Under this rule every neighbour changes the outcome.
it.each([
  ['P6,6', 'o....o/o.o.../oo..../...o../o..o../...o..'],
  ['T6,6', '.o.o.o/o.o.o./.o.o.o/o.o.o./.o.o.o/o.o.o.'],
  ['T6+2,6', '.o.o.o/o.o.o./.o.o.o/o.o.o./.o.o.o/o.o.o.'],
  ['T6,6-1', 'oo..oo/..oo../oo..oo/..oo../oo..oo/..oo..'],
  ['K6*,6', '.o.o.o/.o.o.o/o.o.o./.o.o.o/o.o.o./o.o.o.'],
  ['K6,6*', 'oo..oo/..oo../oo..oo/..oo../oo..oo/..oo..'],
  ['K6*+1,6', '.o.o.o/o.o.o./.o.o.o/o.o.o./.o.o.o/o.o.o.'],
  ['K6,6*+1', '.o.o.o/o.o.o./.o.o.o/o.o.o./.o.o.o/o.o.o.'],
  ['C6,6', '.oooo./.oooo./.oooo./o....o/o....o/o....o'],
  ['S6', '.o.o../o.o.oo/o.oo../o...../o..ooo/o..ooo'],
])('joins the edges and corners of :%s as Golly does', (suffix, expected) => {
  const universe = createUniverse({ rule: `B1357/S02468:${suffix}` })
  for (const cell of picture('oo...o/..o.o./.o...o/o..o../....oo/o.o..o')) universe.set(...cell)
  universe.step(3)
  expect([...universe.toPattern().cells()]).toEqual(picture(expected))
})
