import { toPatternData } from '../formats/toPatternData'
import type { PatternLike } from '../pattern/pattern'
import { finish } from '../pattern/work'
import { withEveryFamily } from '../rules/families'
import { everyStepper } from '../steppers/everyStepper'
import { censusData, type CensusEntry } from './censusData'

/**
 * Splits settled ash into objects that evolve independently, and counts them, commonest first. The
 * work is bounded: it takes up to 200,000 cells, and knows periods up to 256.
 */
export function census(pattern: PatternLike | string): CensusEntry[] {
  return finish(censusData(toPatternData(pattern, withEveryFamily()), everyStepper))
}
