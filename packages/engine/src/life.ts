// The synchronous functions of index.ts, for Life's family alone. Those cannot fetch code, and so
// bring every family into a page. These refuse the further families, and tubes.
import { censusData, type CensusEntry } from './analysis/censusData'
import { identifyData } from './analysis/identifyData'
import type { Identity } from './analysis/identity'
import { isAboutRule, LifeError } from './errors'
import { formatPatternData, type PatternFormat } from './formats/formatPatternData'
import { parsePatternData } from './formats/parsePatternData'
import { toPatternData } from './formats/toPatternData'
import { unwrapPattern, type Pattern } from './pattern/pattern'
import { finish } from './pattern/work'
import { wrapPattern } from './pattern/wrapPattern'
import { paletteOf } from './pictures/palette'
import type { SvgOptions } from './pictures/picture'
import { svgOf } from './pictures/svg'
import { createPatternData, type PatternSpec } from './rules/createPatternData'
import type { RuleOptions } from './rules/rule'
import { createStepper } from './steppers/createStepper'
import { openUniverse, type Universe, type UniverseOptions } from './universe'

/** Does the work, and says of a refusal that it may be only this entry's. */
function inLife<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof LifeError && isAboutRule(error))
      error.message += " The engine's main entry knows more rules and grids than /life does."
    throw error
  }
}

/** Reads a pattern of Life's family from text, in any format. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- an index is not RuleOptions
export function parsePattern(text: string, options?: RuleOptions): Pattern
/** Reads a pattern with no options, as `texts.map(parsePattern)` does. */
export function parsePattern(text: string): Pattern
export function parsePattern(text: string, options?: RuleOptions): Pattern {
  const context = { ruleFiles: options?.ruleFiles, marks: options?.marks }
  return inLife(() => wrapPattern(parsePatternData(text, undefined, context)))
}

/** A pattern of Life's family from data. */
export function createPattern(spec: PatternSpec): Pattern {
  return inLife(() => wrapPattern(createPatternData(spec)))
}

/** A pattern of Life's family as the text of a file. */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  return inLife(() => finish(formatPatternData(unwrapPattern(pattern), format)))
}

/** A still picture of a pattern of Life's family, as SVG text. */
export function patternToSvg(pattern: Pattern | string, options: SvgOptions = {}): string {
  return inLife(() => svgOf(pattern, options))
}

/** The colour of each state of a rule of Life's family, as `#rrggbb`. */
export function statePalette(pattern: Pattern | string, colors?: SvgOptions['colors']): string[] {
  return inLife(() => paletteOf(pattern, colors))
}

/** Makes a universe under a rule of Life's family. */
export function createUniverse(options: UniverseOptions = {}): Universe {
  return inLife(() => openUniverse(options, createStepper))
}

/** Tells what kind of object a pattern of Life's family is, and names it if it is a known one. */
export function identify(pattern: Pattern | string): Identity {
  return inLife(() => finish(identifyData(toPatternData(pattern), createStepper)))
}

/** Counts the objects in settled ash, under a rule of Life's family. */
export function census(pattern: Pattern | string): CensusEntry[] {
  return inLife(() => finish(censusData(toPatternData(pattern), createStepper)))
}
