import { describeConformance } from '../../test/conformance'
import { circuitOf } from '../rules/circuit'
import { HashLifeStepper } from './hashLifeStepper'
import { plainLeafKernel } from './leafKernel'

const planeOnly = { grids: false, generations: false, tinyMemoryLimit: 2 ** 16 }

describeConformance('HashLife', (setup) => new HashLifeStepper(setup), planeOnly)

describeConformance(
  'HashLife without WebAssembly',
  (setup) => new HashLifeStepper(setup, plainLeafKernel(circuitOf(setup.rule))),
  planeOnly,
)

describeConformance('HashLife in 128 KiB', (setup) => new HashLifeStepper(setup), {
  ...planeOnly,
  setup: { memoryLimit: 2 ** 17 },
})
