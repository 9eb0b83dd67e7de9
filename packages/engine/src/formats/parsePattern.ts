import type { Pattern } from '../pattern/pattern'
import { wrapPattern } from './wrapPattern'
import { withEveryFamily } from '../rules/families'
import type { RuleOptions } from '../rules/rule'
import { parsePatternData } from './parsePatternData'

/**
 * Reads RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell, dblife or an apgcode, told apart by
 * content, and pictures and coordinates as typed, in CSV, in JSON or in source code. It finds the
 * pattern among prose, quote marks and code markers. Whatever it drops or guesses is in `warnings`,
 * and what it cannot read is a LifeError with the line and the cause. The time taken is in
 * proportion to the text and its live cells.
 */
export function parsePattern(text: string, options?: RuleOptions): Pattern {
  return wrapPattern(parsePatternData(text, undefined, withEveryFamily(options)))
}
