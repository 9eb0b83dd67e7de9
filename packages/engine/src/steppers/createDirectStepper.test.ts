import { describeConformance } from '../../test/conformance'
import { createDirectStepper } from './createDirectStepper'

describeConformance('The SIMD kernel', (setup) => createDirectStepper(setup, 'simd'))
describeConformance('The plain kernel', (setup) => createDirectStepper(setup, 'plain'))
