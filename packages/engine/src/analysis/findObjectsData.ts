import { checkInteger } from '../limits'
import type { PatternData } from '../pattern/pattern'
import type { Work } from '../pattern/work'
import { createDirectStepper } from '../steppers/createDirectStepper'
import type { StepperFactory } from '../steppers/stepper'
import { GENERATIONS } from './ash/divide'
import { inPlace, type FoundObject } from './ash/objects'
import { survey } from './ash/survey'

/** What `findObjects` takes besides the pattern. */
export interface FindObjectsOptions {
  /**
   * How long an object must be left alone, which is also the longest period that is found. The most
   * is the default, 256. With fewer, it is quicker, and finds objects closer to what has not settled.
   */
  generations?: number
}

export function* findObjectsData(
  pattern: PatternData,
  { generations = GENERATIONS }: FindObjectsOptions = {},
  createStepper: StepperFactory = createDirectStepper,
): Work<FoundObject[]> {
  checkInteger('generations', generations, 1, GENERATIONS)
  const found = inPlace(yield* survey(pattern, createStepper, generations))
  return found.sort(({ bounds: a }, { bounds: b }) => a.y - b.y || a.x - b.x)
}
