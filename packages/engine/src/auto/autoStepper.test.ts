import { describeConformance } from '../../test/conformance'
import { createStepper } from '../createStepper'

describeConformance('auto', createStepper, { grids: false, generations: false })
