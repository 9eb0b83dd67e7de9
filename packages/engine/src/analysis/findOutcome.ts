import { LifeError } from '../errors'
import type { PatternData } from '../pattern/pattern'
import { stage, type Work } from '../pattern/work'
import { Simulation } from '../steppers/simulation'
import type { StepperFactory } from '../steppers/stepper'
import { keepsBoard } from './displacement'
import { findPeriod, LONGEST_PERIOD, SHIP_PERIOD, workOfStep, type Repetition } from './findPeriod'
import type { Outcome } from './identity'
import { settle } from './settle/settle'

/** An outcome. If it is to settle: the cells then, and how they repeat, if they do as a whole. */
export interface Ending {
  outcome: Outcome
  settled?: PatternData
  cycle?: Repetition
}

const MAX_GENERATIONS = 100_000
/** In units of one live cell stepped once. */
const WORK_BUDGET = 2 ** 32
/** Even a tiny pattern is expected to reach this many cells, and is given room for eight times as many. */
const LIKELY_POPULATION = 2 ** 14
const ROOM = 8

/** Runs a pattern until it dies or settles, or meets a limit. */
export function* findOutcome(start: PatternData, createStepper: StepperFactory): Work<Ending> {
  const run = new Simulation(start, createStepper)
  const likely = Math.max(start.tree.population, LIKELY_POPULATION)
  const affordable = Math.floor(WORK_BUDGET / workOfStep(run.rule, start, likely))
  const limits = { generations: Math.min(MAX_GENERATIONS, affordable), cells: ROOM * likely }
  const giveUp = (reason: 'too-many-cells' | 'too-many-generations', limit: number): Ending => ({
    outcome: { kind: 'undecided', reason, at: run.generation - start.generation, limit },
  })
  try {
    const found = yield* stage(settle(run, limits, createStepper), 0, 0.9)
    if (!found) return giveUp('too-many-generations', limits.generations)
    const settled = found.replay.snapshot()
    found.replay.dispose()
    const at = settled.generation - start.generation
    return yield* stage(describe(settled, at, found.period, createStepper), 0.9, 1)
  } catch (error) {
    if (!(error instanceof LifeError) || run.stepper.population() <= limits.cells) throw error
    return giveUp('too-many-cells', limits.cells)
  } finally {
    run.dispose()
  }
}

function* describe(
  settled: PatternData,
  at: number,
  periodInPlace: number,
  createStepper: StepperFactory,
): Work<Ending> {
  const { population } = settled.tree
  if (population === 0) return { outcome: { kind: 'dies', at } }
  const longest = Math.min(Math.max(periodInPlace, SHIP_PERIOD), LONGEST_PERIOD)
  const cycle = yield* findPeriod(settled, longest, createStepper)
  const period = cycle && keepsBoard(cycle, settled.grid) ? cycle.period : periodInPlace
  return { outcome: { kind: 'settles', at, period, population }, settled, cycle }
}
