import { toPatternData } from '../formats/toPatternData'
import type { PatternLike } from '../pattern/pattern'
import { everyFamily, withEveryFamily } from '../rules/families'
import type { SvgOptions } from './picture'
import { svgOf } from './svg'

/**
 * A still picture of a pattern, as SVG text that is safe to put in a page or a file. It needs no DOM.
 * States and hexagons look as they do on a board, and a large pattern is scaled down.
 */
export function patternToSvg(pattern: PatternLike | string, options: SvgOptions = {}): string {
  return svgOf(toPatternData(pattern, withEveryFamily()), options, everyFamily)
}
