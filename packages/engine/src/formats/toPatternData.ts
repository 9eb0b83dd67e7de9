import { unwrapPattern, type Pattern, type PatternData } from '../pattern/pattern'
import { parsePatternData } from './parsePatternData'
import type { ReadContext } from './read/draft'

export const toPatternData = (pattern: Pattern | string, context?: ReadContext): PatternData =>
  typeof pattern === 'string'
    ? parsePatternData(pattern, undefined, context)
    : unwrapPattern(pattern)
