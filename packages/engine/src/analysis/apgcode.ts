import type { PatternData } from '../pattern/pattern'
import { cellsOf, type Cell } from '../pattern/tree'
import { stage, type Work } from '../pattern/work'
import type { Rule, Symmetry } from '../rules/rule'
import { IDENTITY } from '../rules/symmetries'
import { traitsOf } from '../rules/traits'
import type { StepperFactory } from '../steppers/stepper'
import { Simulation } from '../steppers/simulation'
import { findPeriod } from './findPeriod'

const STRIP_HEIGHT = 5

/** The canonical apgcode of one object on the infinite plane, or null if it does not repeat. */
export function* canonicalApgcode(
  object: PatternData,
  longestPeriod: number,
  createStepper: StepperFactory,
): Work<string | null> {
  const { kind, period } = yield* stage(findPeriod(object, longestPeriod, createStepper), 0, 0.5)
  if (period === undefined) return null
  const encodings: string[] = []
  const simulation = new Simulation({ ...object, generation: 0 }, createStepper, {
    algorithm: 'direct',
  })
  for (let phase = 0; phase < period; phase++) {
    encodings.push(...everyEncoding([[...cellsOf(simulation.stepper.snapshot())]], simulation.rule))
    simulation.advance(1)
    yield 0.5 + (0.5 * phase) / period
  }
  simulation.dispose()
  const { population } = object.tree
  return apgcodeOf(encodings, { period, moves: kind === 'spaceship', population })
}

export function apgcodeOf(
  encodings: string[],
  { period, moves, population }: { period: number; moves: boolean; population: number },
): string {
  const least = encodings.reduce((a, b) => ((a.length - b.length || (a < b ? -1 : 1)) < 0 ? a : b))
  return `${moves ? `xq${period}` : period > 1 ? `xp${period}` : `xs${population}`}_${least}`
}

/** Each phase under each of the rule's own symmetries. In any other way round, it is another object. */
export const everyEncoding = (phases: Cell[][], rule: Rule): string[] =>
  phases.flatMap((cells) => traitsOf(rule).symmetries.map((symmetry) => encode(cells, symmetry)))

/** The part of an apgcode that draws the cells. */
export function encode(cells: Cell[], [a, b, c, d]: Symmetry = IDENTITY): string {
  const [originX, originY] = cells[0]
  const xs = cells.map((cell) => a * (cell[0] - originX) + b * (cell[1] - originY))
  const ys = cells.map((cell) => c * (cell[0] - originX) + d * (cell[1] - originY))
  const left = xs.reduce((least, x) => Math.min(least, x))
  const top = ys.reduce((least, y) => Math.min(least, y))
  const strips: number[][] = []
  for (let index = 0; index < cells.length; index++) {
    const strip = (strips[Math.floor((ys[index] - top) / STRIP_HEIGHT)] ??= [])
    strip[xs[index] - left] |= 1 << ((ys[index] - top) % STRIP_HEIGHT)
  }
  return Array.from(strips, (strip = []) =>
    Array.from(strip, (column = 0) => column.toString(32))
      .join('')
      .replace(
        /0{2,39}/g,
        ({ length }) => ['w', 'x'][length - 2] ?? `y${(length - 4).toString(36)}`,
      ),
  ).join('z')
}
