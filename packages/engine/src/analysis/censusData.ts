import { LifeError } from '../errors'
import { spell } from '../limits'
import type { PatternData } from '../pattern/pattern'
import { stage, type Work } from '../pattern/work'
import { ruleOf } from '../rules/parseRule'
import { LIFE } from '../rules/rule'
import { traitsOf } from '../rules/traits'
import { hasKillingMarks, withoutMarks } from '../rules/withoutMarks'
import { createDirectStepper } from '../steppers/createDirectStepper'
import type { StepperFactory } from '../steppers/stepper'
import { asTube, finite } from '../topology/grid'
import { findCodes, knownCodes } from './ash/codes'
import { divide } from './ash/divide'
import { OBJECT_NAMES } from './objectNames'

/** One kind of object, and how many there are. */
export interface CensusEntry {
  /** The canonical apgcode, or null for regions that have not settled. */
  readonly apgcode: string | null
  /** Its name in the catalogue, if the rule is B3/S23. */
  readonly name?: string
  /** How many of them there are. */
  readonly count: number
}

const MAX_POPULATION = 200_000
/** About how much of the time goes to splitting the ash. The rest goes to naming its objects. */
const SHARE_OF_DIVIDING = 0.9

export function* censusData(
  given: PatternData,
  createStepper: StepperFactory = createDirectStepper,
): Work<CensusEntry[]> {
  if (hasKillingMarks(given)) {
    const cause = 'A census cannot be taken among cells in state 6, which kill their neighbours'
    throw new LifeError('unsupported-rule', `${cause}. marks: false drops them.`)
  }
  const pattern = withoutMarks(given, createStepper.families)
  const { tree } = pattern
  const grid = finite(pattern.grid)
  const rule = ruleOf(pattern, createStepper.families)
  if (rule.states > 2 || tree.planes.length > 1) {
    throw new LifeError('unsupported-rule', `A census needs two states, and ${rule.name} has more.`)
  }
  if (!traitsOf(rule).hasCensus) {
    throw new LifeError(
      'unsupported-rule',
      `A census makes no sense under ${rule.name}, whose objects have no apgcodes.`,
    )
  }
  if (asTube(pattern.grid))
    throw new LifeError('unsupported-grid', 'A census cannot be taken in a tube.')
  if (tree.population > MAX_POPULATION) {
    const sizes = `${spell(MAX_POPULATION)} cells, and this pattern has ${spell(tree.population)}`
    throw new LifeError('limit', `A census is limited to ${sizes}.`)
  }
  const counts = new Map<string | null, number>()
  const parts = yield* stage(divide(tree, rule, grid), 0, SHARE_OF_DIVIDING)
  let done = SHARE_OF_DIVIDING
  for (const [part, copies] of parts) {
    const codes =
      knownCodes(part) ?? (yield* stage(findCodes(part, rule, createStepper), done, done))
    for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + copies)
    yield (done = Math.min(1, done + (1 - SHARE_OF_DIVIDING) / parts.size))
  }
  return [...counts]
    .map(([apgcode, count]) => {
      const name = rule.name === LIFE && apgcode && OBJECT_NAMES[apgcode]
      return { apgcode, ...(name && { name }), count }
    })
    .sort((a, b) => b.count - a.count || ((a.apgcode ?? '~') < (b.apgcode ?? '~') ? -1 : 1))
}
