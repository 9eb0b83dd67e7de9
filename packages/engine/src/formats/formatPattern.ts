import { unwrapPattern, type Pattern } from '../pattern/pattern'
import { finish } from '../pattern/work'
import { everyFamily } from '../rules/families'
import { formatPatternData, type PatternFormat } from './formatPatternData'

/**
 * The pattern as the text of a file, with as much of its name, author, comments, rule, grid, place
 * and generation as the format holds. Cells that the format cannot hold are a LifeError.
 */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  return finish(formatPatternData(unwrapPattern(pattern), format, everyFamily))
}
