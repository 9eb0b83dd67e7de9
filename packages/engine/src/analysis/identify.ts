import { toPatternData } from '../formats/toPatternData'
import type { PatternLike } from '../pattern/pattern'
import { finish } from '../pattern/work'
import { withEveryFamily } from '../rules/families'
import { everyStepper } from '../steppers/everyStepper'
import { identifyData } from './identifyData'
import type { Identity } from './identity'

/**
 * Tells a still life, an oscillator, a spaceship, a gun or a puffer, under the pattern's own rule
 * and grid, and names it if it is a known one. The work is bounded: periods up to 10,000 are found
 * for small patterns (2,500 for guns and puffers), and fewer for very large ones.
 */
export function identify(pattern: PatternLike | string): Identity {
  return finish(identifyData(toPatternData(pattern, withEveryFamily()), everyStepper))
}
