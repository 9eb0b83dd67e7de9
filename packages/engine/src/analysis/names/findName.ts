import { patternData, type PatternData } from '../../pattern/pattern'
import { cellsOf } from '../../pattern/tree'
import type { Work } from '../../pattern/work'
import { ruleOf } from '../../rules/parseRule'
import { LIFE } from '../../rules/rule'
import type { StepperFactory } from '../../steppers/stepper'
import { canonicalApgcode, leastEncoding } from '../apgcode'
import { findObjectsData } from '../findObjectsData'
import type { Emitter } from '../findGrowth'
import type { Repetition } from '../findPeriod'
import type { Outcome } from '../identity'
import { runAlike } from '../runAlike'
import { shapesOf } from '../unwrap'
import { nameOf } from './nameOf'

/** What is known of a pattern by the time that it is named. */
interface Findings {
  repetition?: Repetition
  emitter?: Emitter
  outcome: Outcome
}

/** Nothing larger or slower is named by its shape, and its code would take long to find. */
const MAX_POPULATION = 2048
const MAX_SIDE = 512
const LONGEST_PERIOD = 512

/** The name of the pattern of Life that has these cells, if they go on as that one does. */
export function* findName(
  start: PatternData,
  findings: Findings,
  createStepper: StepperFactory,
): Work<string | undefined> {
  for (const shape of shapesOf(start)) {
    if (shape.planes.length > 1) continue
    const model = patternData(shape, { rule: LIFE })
    const name =
      (yield* nameByGrowth(start, model, findings, createStepper)) ??
      (yield* nameByShape(start, model, findings, createStepper))
    if (name) return name
  }
  return undefined
}

function* nameByGrowth(
  start: PatternData,
  model: PatternData,
  { emitter }: Findings,
  createStepper: StepperFactory,
): Work<string | undefined> {
  const name = emitter && nameOf(emitter.code)
  if (!name) return undefined
  const onPlane = { ...start, tree: model.tree, grid: undefined }
  if (!(yield* runAlike(onPlane, model, emitter.grown.generation, createStepper))) return undefined
  if (emitter.engine.kind === 'puffer') return name
  // A gun grows in the same way with any ash lying about, but then it is only a part of the pattern.
  const objects = yield* findObjectsData({ ...model, tree: emitter.grown.tree }, {}, createStepper)
  return objects.some(({ period, dx, dy }) => period && !dx && !dy) ? undefined : name
}

function* nameByShape(
  start: PatternData,
  model: PatternData,
  { repetition, outcome }: Findings,
  createStepper: StepperFactory,
): Work<string | undefined> {
  const { population, bounds } = model.tree
  if (!bounds || population > MAX_POPULATION) return undefined
  if (Math.max(bounds.width, bounds.height) > MAX_SIDE) return undefined
  if (repetition && repetition.period > LONGEST_PERIOD) return undefined
  if (start.grid || start.rule !== LIFE) {
    const lifetime = repetition?.period ?? lifetimeOf(outcome)
    if (!lifetime || !(yield* runAlike(start, model, lifetime, createStepper))) return undefined
  }
  const life = ruleOf(model)
  return nameOf(
    repetition
      ? yield* canonicalApgcode(model, repetition, life, createStepper)
      : leastEncoding([...cellsOf(model.tree)], life),
  )
}

/** How long it takes to see all that a pattern ever does, if that is known. */
function lifetimeOf(outcome: Outcome): number | undefined {
  if (outcome.kind === 'settles') return outcome.at + outcome.period
  return outcome.kind === 'dies' ? outcome.at : undefined
}
