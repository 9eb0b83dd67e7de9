import { unwrapPattern, type Pattern, type PatternData } from '../pattern/pattern'
import type { RuleContext } from '../rules/rule'
import { parsePatternData } from './parsePatternData'

export const toPatternData = (pattern: Pattern | string, context?: RuleContext): PatternData =>
  typeof pattern === 'string'
    ? parsePatternData(pattern, undefined, context)
    : unwrapPattern(pattern)
