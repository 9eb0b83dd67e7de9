import type { PatternData } from '../pattern/pattern'
import { contextOf } from './parseRule'
import { placePattern } from './placePattern'
import { LIFE, type RuleContext } from './rule'
import { resolveGrid, type WorldOptions } from './world'

/** The pattern as it lands on the board that the options describe, with warnings of any change. */
export function resolvePattern(
  pattern: PatternData,
  options: WorldOptions & RuleContext = {},
): PatternData {
  const grid = resolveGrid({ ...options, ...contextOf(pattern, options) }, pattern.grid)
  return placePattern(pattern, options.rule ?? pattern.rule ?? LIFE, grid, options)
}
