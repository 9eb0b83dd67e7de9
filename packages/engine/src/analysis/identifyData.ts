import type { PatternData } from '../pattern/pattern'
import { stage, type Work } from '../pattern/work'
import { ruleOf } from '../rules/parseRule'
import { resolvePattern } from '../rules/resolvePattern'
import { withoutIdleMarks } from '../rules/withoutMarks'
import { createStepper as createLifeStepper } from '../steppers/createStepper'
import type { StepperFactory } from '../steppers/stepper'
import { refusalOf } from './ash/survey'
import { censusData } from './censusData'
import { keepsBoard } from './displacement'
import { findGrowth, type Growth } from './findGrowth'
import { findOutcome, type Ending } from './findOutcome'
import {
  findPeriod,
  isBitwise,
  LONGEST_PERIOD,
  MAX_POPULATION,
  type Repetition,
} from './findPeriod'
import type { Identity } from './identity'
import { findName } from './names/findName'
import { runAlike } from './runAlike'
import { measure } from './statistics/measure'
import { shapesOf } from './unwrap'

const QUICK_PERIOD = 256
/** What feels a board's edges sooner than this is no emitter there, however short its period. */
const LEAST_ROOM = 8

export function* identifyData(
  given: PatternData,
  createStepper: StepperFactory = createLifeStepper,
): Work<Identity> {
  const { families } = createStepper
  const pattern = withoutIdleMarks(given, families)
  if (pattern.tree.population > MAX_POPULATION) {
    const reason = 'too-many-cells'
    return { kind: 'unknown', outcome: { kind: 'undecided', reason, at: 0, limit: MAX_POPULATION } }
  }
  const start = resolvePattern({ ...pattern, generation: pattern.generation % 2 }, { families })
  if (start.tree.population === 0) return { kind: 'empty', outcome: { kind: 'dies', at: 0 } }

  const { repetition, growth } = yield* stage(classify(start, createStepper), 0, 0.4)
  const { outcome, settled, cycle } =
    evidentEnding(start, repetition, growth) ??
    (yield* stage(findOutcome(start, createStepper), 0.4, 0.8))
  const findings = { repetition, emitter: growth?.emitter, outcome }
  const name = yield* stage(findName(start, findings, createStepper), 0.8, 0.8)
  const hasAsh = settled && !refusalOf(settled, createStepper)
  const ash = hasAsh && (yield* stage(censusData(settled, createStepper), 0.8, 0.9))
  const [first, lap] = repetition ? [start, repetition] : [settled, cycle]
  return {
    ...(repetition ? kindOf(repetition) : (growth?.emitter?.engine ?? { kind: 'unknown' })),
    ...(name && { name }),
    outcome,
    ...(ash && { ash }),
    ...(first && lap && (yield* stage(measure(first, lap, createStepper), 0.9, 1))),
  }
}

function* classify(
  start: PatternData,
  createStepper: StepperFactory,
): Work<{ repetition?: Repetition; growth?: Growth }> {
  const mayEmit = isBitwise(ruleOf(start, createStepper.families), start)
  // On the plane, a gun is told far sooner than the longest periods are ruled out.
  const limit = mayEmit && !start.grid ? QUICK_PERIOD : LONGEST_PERIOD
  const repetition = yield* stage(findPeriod(start, limit, createStepper), 0, 0.3)
  if (repetition || !mayEmit) return { repetition }
  const growth = yield* stage(growthOnBoard({ ...start, generation: 0 }, createStepper), 0.3, 0.7)
  if (growth || limit === LONGEST_PERIOD) return { growth }
  return { repetition: yield* stage(findPeriod(start, LONGEST_PERIOD, createStepper), 0.7, 1) }
}

/** Nothing grows for ever on a finite board. There an emitter counts if it has room to work as on the plane. */
function* growthOnBoard(
  start: PatternData,
  createStepper: StepperFactory,
): Work<Growth | undefined> {
  const shapes = shapesOf(start)
  for (const [index, shape] of shapes.entries()) {
    const [from, to] = [index / shapes.length, (index + 1) / shapes.length]
    const onPlane = { ...start, tree: shape, grid: undefined }
    const hasRoomFor = (generations: number, done: number): Work<boolean> =>
      stage(runAlike(start, onPlane, generations, createStepper), done, done)
    if (!(yield* hasRoomFor(LEAST_ROOM, from))) continue
    const growth = yield* stage(findGrowth(onPlane, createStepper), from, to)
    if (!start.grid) return growth
    const period = growth?.emitter?.engine.period
    if (period && (yield* hasRoomFor(period, to))) return growth
  }
  return undefined
}

/** What has been seen so far is enough, unless a board's edges have yet to have their say. */
function evidentEnding(
  start: PatternData,
  repetition?: Repetition,
  growth?: Growth,
): Ending | undefined {
  if (growth && !start.grid) return { outcome: { kind: 'grows' } }
  if (!repetition || !keepsBoard(repetition, start.grid)) return undefined
  const { population } = start.tree
  return { outcome: { kind: 'settles', at: 0, period: repetition.period, population } }
}

const kindOf = ({ period, dx, dy }: Repetition): Pick<Identity, 'kind' | 'period' | 'dx' | 'dy'> =>
  dx || dy
    ? { kind: 'spaceship', period, dx, dy }
    : { kind: period > 1 ? 'oscillator' : 'still-life', period }
