import type { PatternData } from '../pattern/pattern'
import type { Work } from '../pattern/work'
import { createDirectStepper } from '../steppers/createDirectStepper'
import type { StepperFactory } from '../steppers/stepper'
import { survey } from './ash/survey'

/** One kind of object, and how many there are. */
export interface CensusEntry {
  /** The canonical apgcode, or null for regions that have not settled. */
  readonly apgcode: string | null
  /** Its name in the catalogue or the Lexicon, if it runs as it does in Life. */
  readonly name?: string
  /** How many there are. */
  readonly count: number
}

export function* censusData(
  pattern: PatternData,
  createStepper: StepperFactory = createDirectStepper,
): Work<CensusEntry[]> {
  const entries = new Map<string | null, CensusEntry>()
  for (const [objects, places] of yield* survey(pattern, createStepper)) {
    for (const { apgcode, name } of objects) {
      const count = places.length + (entries.get(apgcode)?.count ?? 0)
      entries.set(apgcode, name ? { apgcode, name, count } : { apgcode, count })
    }
  }
  return [...entries.values()].sort(
    (a, b) => b.count - a.count || ((a.apgcode ?? '~') < (b.apgcode ?? '~') ? -1 : 1),
  )
}
