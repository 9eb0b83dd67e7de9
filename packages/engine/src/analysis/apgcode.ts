import type { PatternData } from '../pattern/pattern'
import { cellsOf, type Cell } from '../pattern/tree'
import type { Work } from '../pattern/work'
import type { Rule, Symmetry } from '../rules/rule'
import { traitsOf } from '../rules/traits'
import type { StepperFactory } from '../steppers/stepper'
import type { Repetition } from './findPeriod'
import { phasesOf } from './phases'

const STRIP_HEIGHT = 5
/** The most empty columns that one `y` stands for. */
const LONGEST_GAP = 39

/** The canonical apgcode of one object that repeats on the infinite plane. */
export function* canonicalApgcode(
  object: PatternData,
  repetition: Repetition,
  rule: Rule,
  createStepper: StepperFactory,
): Work<string> {
  let least: string | undefined
  let done = 0
  for (const phase of phasesOf(object, repetition.period, createStepper)) {
    const encoding = leastEncoding([...cellsOf(phase)], rule)
    least = lesser(least ?? encoding, encoding)
    yield ++done / repetition.period
  }
  return prefixOf(repetition, object.tree.population) + least
}

export const prefixOf = ({ period, dx, dy }: Repetition, population: number): string =>
  dx || dy ? `xq${period}_` : period > 1 ? `xp${period}_` : `xs${population}_`

/** The shorter, or else the first in ASCII order. */
export const lesser = (a: string, b: string): string =>
  (a.length - b.length || (a < b ? -1 : 1)) < 0 ? a : b

/** The least over the rule's own symmetries. In any other way round, it is another object. */
export const leastEncoding = (cells: Cell[], rule: Rule): string =>
  traitsOf(rule).symmetries.reduce((least, symmetry) => {
    const encoding = encode(cells, symmetry)
    return least ? lesser(least, encoding) : encoding
  }, '')

/** The part of an apgcode that draws the cells. */
function encode(cells: Cell[], [a, b, c, d]: Symmetry): string {
  const [originX, originY] = cells[0]
  const xs = cells.map((cell) => a * (cell[0] - originX) + b * (cell[1] - originY))
  const ys = cells.map((cell) => c * (cell[0] - originX) + d * (cell[1] - originY))
  const left = xs.reduce((least, x) => Math.min(least, x))
  const top = ys.reduce((least, y) => Math.min(least, y))
  const strips: Map<number, number>[] = []
  for (let index = 0; index < cells.length; index++) {
    const [x, y] = [xs[index] - left, ys[index] - top]
    const strip = (strips[Math.floor(y / STRIP_HEIGHT)] ??= new Map())
    strip.set(x, (strip.get(x) ?? 0) | (1 << (y % STRIP_HEIGHT)))
  }
  return Array.from(strips, (strip = new Map()) =>
    [...strip]
      .sort(([x], [other]) => x - other)
      .map(([x, bits], at, all) => gap(at ? x - all[at - 1][0] - 1 : x) + bits.toString(32))
      .join(''),
  ).join('z')
}

function gap(columns: number): string {
  const rest = columns % LONGEST_GAP
  const tail = ['', '0', 'w', 'x'][rest] ?? `y${(rest - 4).toString(36)}`
  return 'yz'.repeat(Math.floor(columns / LONGEST_GAP)) + tail
}
