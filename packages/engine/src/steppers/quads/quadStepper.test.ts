import { describeConformance } from '../../../test/conformance'
import { QuadStepper } from './quadStepper'

describeConformance('quads', (setup) => new QuadStepper(setup), { grids: false })
