import { toPatternData } from '../formats/toPatternData'
import type { Pattern } from '../pattern/pattern'
import { finish } from '../pattern/work'
import { withEveryFamily } from '../rules/families'
import { everyStepper } from '../steppers/everyStepper'
import type { FoundObject } from './ash/objects'
import { findObjectsData, type FindObjectsOptions } from './findObjectsData'

/** Lists the objects that `census` counts, each with its place, in reading order. It has the same limits. */
export function findObjects(
  pattern: Pattern | string,
  options?: FindObjectsOptions,
): FoundObject[] {
  return finish(findObjectsData(toPatternData(pattern, withEveryFamily()), options, everyStepper))
}
