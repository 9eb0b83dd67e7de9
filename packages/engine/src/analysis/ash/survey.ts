import { LifeError } from '../../errors'
import { spell } from '../../limits'
import type { PatternData } from '../../pattern/pattern'
import { stage, type Work } from '../../pattern/work'
import { ruleOf } from '../../rules/parseRule'
import { traitsOf } from '../../rules/traits'
import { hasKillingMarks, withoutMarks } from '../../rules/withoutMarks'
import type { StepperFactory } from '../../steppers/stepper'
import { asTube, finite } from '../../topology/grid'
import { divide, GENERATIONS } from './divide'
import { joinSparks } from './joinSparks'
import { describeObjects, knownObjects, type Survey } from './objects'

const MAX_POPULATION = 200_000
/** About how much of the time goes to splitting the ash. The rest goes to naming its objects. */
const SHARE_OF_DIVIDING = 0.9

/** Why the objects of a pattern without marks cannot be found, if they cannot. */
export function refusalOf(
  pattern: PatternData,
  { families }: StepperFactory,
): LifeError | undefined {
  const { tree, grid } = pattern
  const rule = ruleOf(pattern, families)
  if (rule.states > 2 || tree.planes.length > 1) {
    return new LifeError(
      'unsupported-rule',
      `A census needs two states, and ${rule.name} has more.`,
    )
  }
  if (!traitsOf(rule).hasCensus) {
    const message = `A census makes no sense under ${rule.name}, whose objects have no apgcodes.`
    return new LifeError('unsupported-rule', message)
  }
  if (asTube(grid)) return new LifeError('unsupported-grid', 'A census cannot be taken in a tube.')
  if (tree.population <= MAX_POPULATION) return undefined
  const sizes = `${spell(MAX_POPULATION)} cells, and this pattern has ${spell(tree.population)}`
  return new LifeError('limit', `A census is limited to ${sizes}.`)
}

/** Finds the objects that leave each other alone for so many generations. */
export function* survey(
  given: PatternData,
  createStepper: StepperFactory,
  generations = GENERATIONS,
): Work<Survey> {
  if (hasKillingMarks(given)) {
    const cause = 'A census cannot be taken among cells in state 6, which kill their neighbours'
    throw new LifeError('unsupported-rule', `${cause}. marks: false drops them.`)
  }
  const pattern = withoutMarks(given, createStepper.families)
  const refusal = refusalOf(pattern, createStepper)
  if (refusal) throw refusal
  const rule = ruleOf(pattern, createStepper.families)
  const dividing = divide(pattern.tree, rule, finite(pattern.grid), generations)
  const parts = yield* stage(dividing, 0, SHARE_OF_DIVIDING)
  const found: Survey = []
  let done = SHARE_OF_DIVIDING
  for (const [part, places] of parts) {
    let objects = knownObjects(part)
    if (!objects) {
      yield done
      objects = yield* stage(describeObjects(part, rule, createStepper), done, done)
    }
    found.push([objects, places])
    done = Math.min(1, done + (1 - SHARE_OF_DIVIDING) / parts.size)
  }
  yield done
  if (found.every(([objects]) => objects.every(({ apgcode }) => apgcode))) return found
  return yield* joinSparks(found, pattern, rule, generations, createStepper)
}
