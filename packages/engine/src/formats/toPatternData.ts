import { parsePatternData } from './parsePattern'
import { unwrapPattern, type Pattern, type PatternData } from '../pattern/pattern'

export const toPatternData = (pattern: Pattern | string): PatternData =>
  typeof pattern === 'string' ? parsePatternData(pattern) : unwrapPattern(pattern)
