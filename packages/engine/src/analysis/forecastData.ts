import type { PatternData } from '../pattern/pattern'
import type { CellTree } from '../pattern/tree'
import { stage, type Work } from '../pattern/work'
import { ruleOf } from '../rules/parseRule'
import { withoutIdleMarks } from '../rules/withoutMarks'
import { Simulation } from '../steppers/simulation'
import type { StepperFactory } from '../steppers/stepper'
import { finite, type Grid } from '../topology/grid'
import { refusalOf } from './ash/survey'
import { censusData, type CensusEntry } from './censusData'
import { findPeriod, SHIP_PERIOD, workOfStep } from './findPeriod'
import type { Outcome } from './identity'
import { runAlike } from './runAlike'
import { COMMON_PERIOD } from './settle/look'
import { settle } from './settle/settle'
import { shapesOf } from './unwrap'

/** How a board would end, as far as a quick look can tell. `at` counts generations from the present. */
export type Prospect =
  | Extract<Outcome, { kind: 'dies' | 'settles' }>
  | {
      /** On a torus, it has come apart into objects. What its spaceships do after a lap is left open. */
      readonly kind: 'parts'
      /** When it has come apart. */
      readonly at: number
    }
  | {
      /** It had not settled when the look ended. A 'heavy' board cut the look short. */
      readonly kind: 'growing' | 'changing' | 'heavy'
      /** How far the look went, which is 0 if the board is too heavy for any. */
      readonly at: number
    }

export interface ForecastData {
  readonly prospect: Prospect
  /** The cells at `prospect.at`. */
  readonly tree: CellTree
  /** What it settles into, if that is quick to count. */
  readonly ash?: readonly CensusEntry[]
}

const HORIZON = 5000
/** A glider takes this many generations to cross a cell. */
const GLIDER_PACE = 4
/** In units of one live cell stepped once. Counting work, not time, keeps the answer repeatable. */
const WORK_BUDGET = 2 ** 25
/** Ash with a longer period is better told by that, and more cells would take long to name. */
const NAMED_ASH = { period: 15, population: 2000 }

/** A quick `findOutcome`, which also gives the cells that it ended with. */
export function* forecastData(
  given: PatternData,
  createStepper: StepperFactory,
): Work<ForecastData> {
  const start = withoutIdleMarks(given, createStepper.families)
  const grid = finite(start.grid)
  const whole = yield* stage(look(start, HORIZON, createStepper), 0, 0.9)
  if (grid?.topology !== 'torus' || !hasTimeToLap(whole.prospect, grid)) return whole
  return (yield* stage(beforeAnyLap(start, grid, createStepper), 0.9, 1)) ?? whole
}

function hasTimeToLap(prospect: Prospect, { columns, rows }: Grid): boolean {
  const period = prospect.kind === 'settles' ? prospect.period : 0
  return prospect.kind !== 'heavy' && prospect.at + period >= Math.min(columns, rows)
}

/** What a torus is left with while its spaceships are still on their way, if that is as on the plane. */
function* beforeAnyLap(
  start: PatternData,
  { columns, rows }: Grid,
  createStepper: StepperFactory,
): Work<ForecastData | undefined> {
  if (start.tree.population > NAMED_ASH.population) return undefined
  const model = { ...start, tree: shapesOf(start)[0], grid: undefined }
  const lap = Math.min(GLIDER_PACE * Math.max(columns, rows), HORIZON)
  const { prospect, tree, ash } = yield* look(model, lap, createStepper)
  if (prospect.kind !== 'settles' || !tree.bounds) return undefined
  if (tree.bounds.width > columns || tree.bounds.height > rows) return undefined

  const run = new Simulation(start, createStepper)
  run.advance(prospect.at)
  const parted = run.snapshot()
  run.dispose()
  const onPlane = { ...parted, tree, grid: undefined }
  if (!(yield* stage(runAlike(parted, onPlane, NAMED_ASH.period, createStepper), 1, 1)))
    return undefined
  // What flies as one never meets anything, and so has settled.
  const flight = yield* stage(findPeriod(parted, SHIP_PERIOD, createStepper), 1, 1)
  if (flight?.dx || flight?.dy)
    return yield* stage(describe(start, parted, flight.period, createStepper), 1, 1)
  const codes = ash?.map(({ apgcode }) => apgcode) ?? []
  if (codes.includes(null) || !codes.some((code) => code?.startsWith('xq'))) return undefined
  return { prospect: { kind: 'parts', at: prospect.at }, tree: parted.tree, ash }
}

/** Runs until it settles, or the horizon or the end of the work is reached. */
function* look(
  start: PatternData,
  horizon: number,
  createStepper: StepperFactory,
): Work<ForecastData> {
  const rule = ruleOf(start, createStepper.families)
  const costOf = (population: number): number => workOfStep(rule, start, population)
  if (costOf(start.tree.population) > WORK_BUDGET / 2)
    return { prospect: { kind: 'heavy', at: 0 }, tree: start.tree }

  const run = new Simulation(start, createStepper)
  const endAs = (kind: 'growing' | 'changing' | 'heavy'): ForecastData => ({
    prospect: { kind, at: run.generation - start.generation },
    tree: run.stepper.snapshot(),
  })
  const limits = { generations: horizon, cells: Infinity, longestPeriod: 0 }
  const search = settle(run, limits, createStepper)
  const populations: number[] = []
  try {
    for (let left = WORK_BUDGET; ;) {
      const [from, step] = [run.generation, search.next()]
      if (step.done && !step.value) return endAs(keepsRising(populations) ? 'growing' : 'changing')
      if (step.done && step.value) {
        const settled = step.value.replay.snapshot()
        step.value.replay.dispose()
        return yield* stage(describe(start, settled, step.value.period, createStepper), 1, 1)
      }
      const population = run.stepper.population()
      populations.push(population)
      left -= (run.generation - from) * costOf(population)
      const affordable = Math.floor(left / costOf(population))
      if (affordable < COMMON_PERIOD) {
        run.advance(Math.max(0, affordable))
        return endAs('heavy')
      }
      yield 1 - left / WORK_BUDGET
    }
  } finally {
    run.dispose()
  }
}

/** Whether each quarter of the look ended with more cells than the one before had at any time. */
function keepsRising(populations: number[]): boolean {
  const ends = [1, 2, 3, 4].map((quarter) => Math.floor((quarter * (populations.length - 1)) / 4))
  return ends
    .slice(1)
    .every((end, index) => populations[end] > Math.max(...populations.slice(0, ends[index] + 1)))
}

function* describe(
  start: PatternData,
  settled: PatternData,
  period: number,
  createStepper: StepperFactory,
): Work<ForecastData> {
  const [{ tree }, at] = [settled, settled.generation - start.generation]
  const { population } = tree
  if (population === 0) return { prospect: { kind: 'dies', at }, tree }
  const isNamed =
    period <= NAMED_ASH.period &&
    population <= NAMED_ASH.population &&
    !refusalOf(settled, createStepper)
  const ash = isNamed ? yield* censusData(settled, createStepper) : undefined
  return { prospect: { kind: 'settles', at, period, population }, tree, ash }
}
