import { treeOf } from '../../pattern/cellWriter'
import { patternData } from '../../pattern/pattern'
import type { Cell } from '../../pattern/tree'
import type { Work } from '../../pattern/work'
import type { Rule } from '../../rules/rule'
import type { StepperFactory } from '../../steppers/stepper'
import { apgcodeOf, canonicalApgcode, encode, everyEncoding } from '../apgcode'
import { inReadingOrder } from '../islands'
import { shapeKey, ShapeMemo } from '../shapeMemo'
import { unwrapCells } from '../unwrap'
import { GENERATIONS } from './divide'
import { GroupedRun } from './groupedRun'
import type { Separation } from './separate'

/** Nearly all of ash repeats within this, which is sooner seen than a stepper is made. */
const SHORT_PERIOD = 4

const codesOfParts = new WeakMap<Separation, (string | null)[]>()
const codesOfShapes = new ShapeMemo<string | null>()
const codesOfEncodings = new ShapeMemo<string>()

export const knownCodes = (part: Separation): (string | null)[] | undefined =>
  codesOfParts.get(part)

/** The apgcode of each of a part's objects, or null if it does not repeat. */
export function* findCodes(
  part: Separation,
  rule: Rule,
  createStepper: StepperFactory,
): Work<(string | null)[]> {
  const codes: (string | null)[] = []
  for (const object of part.objects) {
    const cells = unwrapCells(object, part.grid)
    const shape = shapeKey(cells)
    let code = codesOfShapes.get(rule, shape)
    if (code === undefined) {
      code = (shape && quickCode(cells, rule)) ?? (yield* slowCode(cells, rule, createStepper))
      codesOfShapes.set(rule, shape, code)
    }
    codes.push(code)
  }
  codesOfParts.set(part, codes)
  return codes
}

function slowCode(cells: Cell[], rule: Rule, createStepper: StepperFactory): Work<string | null> {
  const object = patternData(treeOf(cells), { rule: rule.name, ruleFile: rule.file })
  return canonicalApgcode(object, GENERATIONS, createStepper)
}

function quickCode(cells: Cell[], rule: Rule): string | undefined {
  const encoding = encode(cells)
  const known = codesOfEncodings.get(rule, encoding)
  if (known) return known
  const phases = [cells.toSorted(inReadingOrder)]
  for (const run = new GroupedRun(cells, rule); phases.length <= SHORT_PERIOD;) {
    run.step()
    const next = run.liveCells().sort(inReadingOrder)
    if (next.length === 0) return undefined
    if (next.length === cells.length && encode(next) === encoding) {
      const moves = inReadingOrder(next[0], phases[0][0]) !== 0
      const encodings = everyEncoding(phases, rule)
      const code = apgcodeOf(encodings, { period: phases.length, moves, population: cells.length })
      for (const each of encodings) codesOfEncodings.set(rule, each, code)
      return code
    }
    phases.push(next)
  }
  return undefined
}
