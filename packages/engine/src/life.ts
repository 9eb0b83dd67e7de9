// The synchronous functions of index.ts, for Life's family alone. Those cannot fetch code, and so
// bring every family into a page. These refuse the further families, and tubes.
import type { FoundObject } from './analysis/ash/objects'
import { censusData, type CensusEntry } from './analysis/censusData'
import { findObjectsData, type FindObjectsOptions } from './analysis/findObjectsData'
import { identifyData } from './analysis/identifyData'
import type { Identity } from './analysis/identity'
import { LifeError } from './errors'
import { formatPatternData, type PatternFormat } from './formats/formatPatternData'
import { parsePatternData } from './formats/parsePatternData'
import type { ReadContext } from './formats/read/draft'
import { toPatternData } from './formats/toPatternData'
import { unwrapPattern, type Pattern, type PatternData } from './pattern/pattern'
import { finish } from './pattern/work'
import { wrapPattern } from './formats/wrapPattern'
import { paletteOf } from './pictures/palette'
import type { SvgOptions } from './pictures/picture'
import { svgOf } from './pictures/svg'
import { createPatternData, type PatternSpec } from './rules/createPatternData'
import type { RuleOptions } from './rules/rule'
import { hasKillingMarks, withoutMarks } from './rules/withoutMarks'
import { createStepper } from './steppers/createStepper'
import { openUniverse, type Universe, type UniverseOptions } from './universe'

/** Does the work, and adds to an error about a rule that the main entry supports more. */
function inLife<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof LifeError && /unsupported|rule/.test(error.code))
      error.message += " The engine's main entry knows more rules and grids than /life does."
    throw error
  }
}

function refuseKillingMarks(): never {
  const cause = 'Cells in state 6 kill their neighbours, which is not supported here'
  throw new LifeError('unsupported-rule', `${cause}: marks: false drops them.`)
}

/** This entry cannot keep marks. By default it drops them, unless they change what the live cells do. */
const contextFor = ({ ruleFiles, marks }: RuleOptions = {}): ReadContext => ({
  ruleFiles,
  marks: marks ?? false,
  onKillingMark: marks === undefined ? refuseKillingMarks : undefined,
})

function toRun(source: Pattern | string, context = contextFor()): PatternData {
  const pattern = toPatternData(source, context)
  if (hasKillingMarks(pattern)) context.onKillingMark?.()
  return pattern
}

/** A picture shows the live cells, whatever the marks would do to them. */
const toDraw = (source: Pattern | string): PatternData =>
  withoutMarks(toPatternData(source, { marks: false }))

/** Reads a pattern of Life's family from text, in any format. */
export function parsePattern(text: string, options?: RuleOptions): Pattern {
  return inLife(() => wrapPattern(parsePatternData(text, undefined, contextFor(options))))
}

/** A pattern of Life's family from data. */
export function createPattern(spec: PatternSpec): Pattern {
  return inLife(() => wrapPattern(createPatternData({ ...spec, marks: spec?.marks ?? false })))
}

/** A pattern of Life's family as the text of a file. */
export function formatPattern(pattern: Pattern, format: PatternFormat = 'rle'): string {
  return inLife(() => finish(formatPatternData(unwrapPattern(pattern), format)))
}

/** A still picture of a pattern of Life's family, as SVG text. */
export function patternToSvg(pattern: Pattern | string, options: SvgOptions = {}): string {
  return inLife(() => svgOf(toDraw(pattern), options))
}

/** The colour of each state of a rule of Life's family, as `#rrggbb`. */
export function statePalette(pattern: Pattern | string, colors?: SvgOptions['colors']): string[] {
  return inLife(() => paletteOf(toDraw(pattern), colors))
}

/** Makes a universe under a rule of Life's family. */
export function createUniverse(options: UniverseOptions = {}): Universe {
  return inLife(() => {
    const context = contextFor(options)
    const pattern = options.pattern && wrapPattern(toRun(options.pattern, context))
    return openUniverse({ ...options, pattern, marks: context.marks }, createStepper)
  })
}

/** Tells what kind of object a pattern of Life's family is, names it if it is a known one, and says what becomes of it. */
export function identify(pattern: Pattern | string): Identity {
  return inLife(() => finish(identifyData(toRun(pattern), createStepper)))
}

/** Lists the objects that `census` counts, each with its place, under a rule of Life's family. */
export function findObjects(
  pattern: Pattern | string,
  options?: FindObjectsOptions,
): FoundObject[] {
  return inLife(() => finish(findObjectsData(toRun(pattern), options, createStepper)))
}

/** Counts the objects in settled ash, under a rule of Life's family. */
export function census(pattern: Pattern | string): CensusEntry[] {
  return inLife(() => finish(censusData(toRun(pattern), createStepper)))
}
