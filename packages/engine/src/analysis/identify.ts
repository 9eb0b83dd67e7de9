import { toPatternData } from '../formats/toPatternData'
import type { Pattern } from '../pattern/pattern'
import { finish } from '../pattern/work'
import { withEveryFamily } from '../rules/families'
import { everyStepper } from '../steppers/everyStepper'
import { identifyData } from './identifyData'
import type { Identity } from './identity'

/**
 * Tells a still life, an oscillator, a spaceship, a gun or a puffer, under the pattern's own rule and
 * grid, and names it if it is a known one. It also says what becomes of any pattern, and measures
 * what repeats. The work is bounded, and the outcome says where it gave up.
 */
export function identify(pattern: Pattern | string): Identity {
  return finish(identifyData(toPatternData(pattern, withEveryFamily()), everyStepper))
}
