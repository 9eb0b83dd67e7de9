import { patternData, type PatternData } from '../pattern/pattern'
import type { CellTree } from '../pattern/tree'
import { stage, type Work } from '../pattern/work'
import { ruleOf } from '../rules/parseRule'
import { resolvePattern } from '../rules/resolvePattern'
import { LIFE } from '../rules/rule'
import { withoutIdleMarks } from '../rules/withoutMarks'
import { createStepper as createLifeStepper } from '../steppers/createStepper'
import { Simulation } from '../steppers/simulation'
import type { StepperFactory } from '../steppers/stepper'
import { canonicalApgcode } from './apgcode'
import { findEmitter } from './findEmitter'
import { findPeriod, isBitwise, MAX_POPULATION } from './findPeriod'
import type { Identity } from './identity'
import { EMITTER_NAMES, OBJECT_NAMES } from './objectNames'
import { unwrap } from './unwrap'

const QUICK_PERIOD = 256
/** Nothing larger or slower has a name, and its code would take long to find. */
const MAX_NAMED_POPULATION = 500
const LONGEST_NAMED_PERIOD = 232

export function* identifyData(
  given: PatternData,
  createStepper: StepperFactory = createLifeStepper,
): Work<Identity> {
  const { families } = createStepper
  const pattern = withoutIdleMarks(given, families)
  if (pattern.tree.population > MAX_POPULATION) return { kind: 'unknown' }
  const start = resolvePattern({ ...pattern, generation: pattern.generation % 2 }, { families })
  const mayEmit = isBitwise(ruleOf(start, families), start)
  // On the plane, a gun is told far sooner than the longest periods are ruled out.
  const limit = mayEmit && !start.grid ? QUICK_PERIOD : undefined

  const first = yield* stage(findPeriod(start, limit, createStepper), 0, 0.3)
  if (first.period) return yield* stage(withName(first, start, createStepper), 0.3, 1)
  if (first.kind === 'empty' || !mayEmit) return first
  const emitter = yield* stage(asEmitter({ ...start, generation: 0 }, createStepper), 0.3, 0.7)
  return (
    emitter ?? (limit ? yield* stage(findPeriod(start, undefined, createStepper), 0.7, 1) : first)
  )
}

/** On a torus, a gap inside an object may be wider than the one around it, so it is also tried as it lies. */
const shapesOf = ({ tree, grid }: PatternData): CellTree[] => [
  ...new Set([unwrap(tree, grid), tree]),
]

const inLife = (shape: CellTree): PatternData => resolvePattern(patternData(shape, { rule: LIFE }))

function* withName(
  identity: Identity,
  start: PatternData,
  createStepper: StepperFactory,
): Work<Identity> {
  const { period = 0 } = identity
  if (period > LONGEST_NAMED_PERIOD || start.tree.population > MAX_NAMED_POPULATION) return identity
  for (const object of shapesOf(start).map(inLife)) {
    const code = yield* stage(canonicalApgcode(object, period, createStepper), 0, 0)
    const name = code && OBJECT_NAMES[code]
    if (name && (yield* runAlike(start, object, period, createStepper)))
      return { ...identity, name }
  }
  return identity
}

/** Nothing grows for ever on a finite board. There it counts if it has room to work as on the plane. */
function* asEmitter(start: PatternData, createStepper: StepperFactory): Work<Identity | null> {
  const shapes = shapesOf(start)
  for (const [index, shape] of shapes.entries()) {
    const [from, to] = [index / shapes.length, (index + 1) / shapes.length]
    const onPlane = { ...start, tree: shape, grid: undefined }
    const emitter = yield* stage(findEmitter(onPlane, createStepper), from, to)
    if (!emitter) continue
    const { identity, code } = emitter
    const runsAs = (other: PatternData): Work<boolean> =>
      stage(runAlike(start, other, identity.period ?? 0, createStepper), to, to)
    if (start.grid && !(yield* runsAs(onPlane))) continue
    const name = EMITTER_NAMES[code]
    return name && (yield* runsAs(inLife(shape))) ? { ...identity, name } : identity
  }
  return null
}

/** Whether the same cells keep equal populations under two rules, or on two grids. */
function* runAlike(
  a: PatternData,
  b: PatternData,
  generations: number,
  createStepper: StepperFactory,
): Work<boolean> {
  const runs = [a, b].map((each) => new Simulation(each, createStepper, { algorithm: 'direct' }))
  try {
    for (let done = 0; done <= generations; done++) {
      if (runs[0].stepper.population() !== runs[1].stepper.population()) return false
      for (const run of runs) run.advance(1)
      yield 0
    }
    return true
  } finally {
    for (const run of runs) run.dispose()
  }
}
