import { createDirectStepper } from '@engine/steppers/createDirectStepper'
import { toPatternData } from '@engine/formats/toPatternData'
import { expect, test } from 'vitest'
import { Runner } from '../runner/runner'
import { stillFrame } from './stillFrame'

test.each([0, 1, 3, 7])("at level %i, a still frame is the same as a runner's", (level) => {
  const pattern = toPatternData('#CXRLE Pos=-9,-3\nx = 40, y = 4, rule = /2/4\n9ABC$30.7A$2A3B$C!')
  const viewport = { x: -8 * 2 ** level, y: -2 * 2 ** level, columns: 32, rows: 5, level }
  const runner = new Runner(createDirectStepper)
  runner.open(pattern, pattern, {})
  expect(stillFrame(pattern, viewport)).toEqual(runner.frame(viewport))
})
