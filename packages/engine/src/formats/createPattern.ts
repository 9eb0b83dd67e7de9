import type { Pattern } from '../pattern/pattern'
import { wrapPattern } from './wrapPattern'
import { createPatternData, type PatternSpec } from '../rules/createPatternData'
import { everyFamily } from '../rules/families'

/** A pattern from data. A cell that is given twice takes its later state. */
export function createPattern(spec: PatternSpec): Pattern {
  return wrapPattern(createPatternData(spec, everyFamily))
}
