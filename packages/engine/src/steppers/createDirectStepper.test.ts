import { expect, test } from 'vitest'
import { describeConformance } from '../../test/conformance'
import { createUniverse } from '../createUniverse'
import { createDirectStepper } from './createDirectStepper'

const options = { tinyMemoryLimit: 2 ** 17 }

describeConformance('The SIMD kernel', (setup) => createDirectStepper(setup, 'simd'), options)
describeConformance('The plain kernel', (setup) => createDirectStepper(setup, 'plain'), options)

test('a board too thin for the kernel to hold still runs, and wraps', () => {
  const [long, short] = [1e8, 100].map((columns) => {
    const universe = createUniverse({ rule: `B2/S:T${columns},2` })
    universe.set(0, 0, 1)
    universe.step(9)
    return [...universe.toPattern().cells()].map(([x, y]) => [x % 100, y])
  })
  expect(long.some(([x]) => x > 50)).toBe(true)
  expect(long).toEqual(short)
})
