import { parsePatternData } from '@engine/formats'
import { createDirectStepper } from '@engine/steppers'
import { expect, test } from 'vitest'
import { Runner } from './runner'
import { stillFrame } from './stillFrame'

test.each([0, 1, 3, 7])("at level %i, a still frame is the same as a runner's", (level) => {
  const pattern = parsePatternData(
    '#CXRLE Pos=-9,-3\nx = 40, y = 4, rule = /2/4\n9ABC$30.7A$2A3B$C!',
  )
  const viewport = { x: -8 * 2 ** level, y: -2 * 2 ** level, columns: 32, rows: 5, level }
  const request = { viewport, depth: 0 }
  const runner = new Runner(createDirectStepper)
  runner.open({ cells: pattern, start: pattern }, {}, request)
  expect(stillFrame(pattern, request)).toEqual(runner.frame(request))
})
