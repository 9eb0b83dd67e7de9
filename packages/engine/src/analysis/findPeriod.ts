import { sameCells } from '../pattern/compare'
import type { PatternData } from '../pattern/pattern'
import { stage, type Work } from '../pattern/work'
import { resolvePattern } from '../rules/resolvePattern'
import type { Rule } from '../rules/rule'
import { Simulation } from '../steppers/simulation'
import type { StepperFactory } from '../steppers/stepper'
import { asTube, finite, type AnyGrid } from '../topology/grid'
import { displacement, keepsBoard, type Move } from './displacement'
import { runAlike } from './runAlike'
import { shapesOf } from './unwrap'

/** How soon a shape comes back, and how far it has moved by then. */
export interface Repetition extends Move {
  readonly period: number
}

export const LONGEST_PERIOD = 10_000
/** Most spaceships are back within this. */
export const SHIP_PERIOD = 256
export const MAX_POPULATION = 2 ** 20
/** In units of one live cell stepped once. Counting work, not time, keeps the answer repeatable. */
const WORK_BUDGET = 2 ** 28
const COMPARISON_WORK_PER_CELL = 64
const BOARD_CELLS_PER_WORK = 256
/** What a live cell costs where it is stepped as a byte, and not as a bit. */
const BYTE_WORK = 16

/** Whether it is of Life's family, and on a grid that the kernels step. */
export const isBitwise = ({ family, alternates }: Rule, { grid }: PatternData): boolean =>
  family === 'life' && !alternates && !asTube(grid)

function sizeOf({ grid }: PatternData, population: number): number {
  const board = finite(grid)
  return population + (board ? (board.columns * board.rows) / BOARD_CELLS_PER_WORK : 0)
}

/** What it costs to step a pattern once, while it has so many cells. */
export const workOfStep = (rule: Rule, pattern: PatternData, population: number): number =>
  (isBitwise(rule, pattern) ? 1 : BYTE_WORK) * sizeOf(pattern, population)

/** On triangles, which have no symmetries listed, a move of an odd length turns each cell upside down. */
const keepsCells = ({ dx, dy }: Move, rule: Rule): boolean => rule.allowsShift?.(dx, dy) ?? true

const isTwisted = (grid?: AnyGrid): boolean =>
  grid !== undefined && grid.topology !== 'torus' && grid.topology !== 'bounded'

/** Runs a pattern until the whole of it comes back, as a still life, oscillator or spaceship does. */
export function* findPeriod(
  pattern: PatternData,
  longestPeriod: number,
  createStepper: StepperFactory,
): Work<Repetition | undefined> {
  if (pattern.tree.population > MAX_POPULATION) return undefined
  const start = resolvePattern(
    { ...pattern, generation: pattern.generation % 2 },
    { families: createStepper.families },
  )
  const { tree, grid } = start
  // A twisted edge mirrors a spaceship, and the board might not show its own shape again for laps.
  const ship =
    isTwisted(grid) &&
    (yield* shipOnPlane(start, Math.min(longestPeriod, SHIP_PERIOD), createStepper))
  if (ship) return ship
  const simulation = new Simulation(start, createStepper, { algorithm: 'direct' })
  const { rule } = simulation
  let [hasFeltEdge, isStill] = [false, false]
  try {
    for (let period = 1, work = 0; period <= longestPeriod && work < WORK_BUDGET; period++) {
      const done = Math.max((period - 1) / longestPeriod, work / WORK_BUDGET)
      yield done
      simulation.advance(1)
      const population = simulation.stepper.population()
      if (population === 0) break
      work += workOfStep(rule, start, population)
      // Under a rule that alternates, a still life is one that neither half changes.
      if (period === 1 && rule.alternates && !rule.hasB0)
        isStill = sameCells(tree, simulation.stepper.snapshot())
      if (population !== tree.population || (rule.alternates && period % 2)) continue
      work += COMPARISON_WORK_PER_CELL * sizeOf(start, population)
      const cells = simulation.stepper.snapshot()
      if (sameCells(tree, cells))
        return { period: isStill && period === 2 ? 1 : period, dx: 0, dy: 0 }
      const move = displacement(tree, cells, period * rule.range, grid)
      if (!move || !keepsCells(move, rule)) continue
      if (keepsBoard(move, grid)) return { period, ...move }
      // A dead or twisted edge can move a shape once by chance. A spaceship needs no help from it.
      const ship =
        !hasFeltEdge && (yield* stage(shipOnPlane(start, period, createStepper), done, done))
      if (ship) return ship
      hasFeltEdge = true
    }
    return undefined
  } finally {
    simulation.dispose()
  }
}

/** How the cells fly on the plane, if they do, and the board runs them alike for that period. */
function* shipOnPlane(
  start: PatternData,
  longestPeriod: number,
  createStepper: StepperFactory,
): Work<Repetition | undefined> {
  for (const tree of shapesOf(start)) {
    const model = { ...start, tree, grid: undefined }
    const found = yield* stage(findPeriod(model, longestPeriod, createStepper), 0, 0)
    if (!found || !(found.dx || found.dy)) continue
    if (yield* runAlike(start, model, found.period, createStepper)) return found
  }
  return undefined
}
