import { patternData, type Pattern } from '../pattern/pattern'
import { soupTree, type SoupOptions } from '../pattern/soup'
import { wrapPattern } from './wrapPattern'

/** A rectangle of random cells, with its top-left corner at 0, 0. */
export function randomSoup(options: SoupOptions & { width: number; height: number }): Pattern {
  const { width, height } = options
  return wrapPattern(patternData(soupTree({ x: 0, y: 0, width, height }, options)))
}
