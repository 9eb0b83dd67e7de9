import { describeConformance } from '../../test/conformance'
import { createDirectStepper } from './createDirectStepper'

const options = { tinyMemoryLimit: 2 ** 17 }

describeConformance('The SIMD kernel', (setup) => createDirectStepper(setup, 'simd'), options)
describeConformance('The plain kernel', (setup) => createDirectStepper(setup, 'plain'), options)
