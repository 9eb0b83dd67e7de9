import { toPatternData } from '../formats/toPatternData'
import type { Pattern } from '../pattern/pattern'
import { everyFamily, withEveryFamily } from '../rules/families'
import type { SvgOptions } from './picture'
import { svgOf } from './svg'

/**
 * A still picture of a pattern, as SVG text that is safe to put in a page or a file. It needs no DOM.
 * States and hexagons look as they do on a board, and a large pattern is scaled down. An object that
 * lies across a joined edge is shown in one piece.
 */
export function patternToSvg(pattern: Pattern | string, options: SvgOptions = {}): string {
  return svgOf(toPatternData(pattern, withEveryFamily()), options, everyFamily)
}
