import type { PatternData } from '../pattern/pattern'
import { LIFE } from './rule'
import { placePattern, resolveGrid, type WorldOptions } from './world'

/** The pattern as it lands on the board that the options describe, with warnings of any change. */
export const resolvePattern = (pattern: PatternData, options: WorldOptions = {}): PatternData =>
  placePattern(pattern, options.rule ?? pattern.rule ?? LIFE, resolveGrid(options, pattern.grid))
