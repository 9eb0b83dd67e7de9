import { toPatternData } from '../formats/toPatternData'
import type { Pattern } from '../pattern/pattern'
import { everyFamily, withEveryFamily } from '../rules/families'
import { paletteOf } from './palette'
import type { SvgOptions } from './picture'

/**
 * The colour of each state of a pattern's rule as `#rrggbb`, as `patternToSvg` draws it, for pictures
 * of your own. Give `colors` in hexadecimal. The default is black on white.
 */
export function statePalette(pattern: Pattern | string, colors?: SvgOptions['colors']): string[] {
  return paletteOf(toPatternData(pattern, withEveryFamily()), colors, everyFamily)
}
