import type { Point } from '../topology/wrap'
import { lifeTraits } from './life/lifeTraits'
import type { Rule, Traits } from './rule'

const known = new WeakMap<Rule, Traits>()

export function traitsOf(rule: Rule): Traits {
  if (rule.family !== 'life') return rule
  const traits = known.get(rule) ?? lifeTraits(rule)
  known.set(rule, traits)
  return traits
}

/** The cells that the one at a place looks at in a generation, relative to itself. */
export function neighboursAt(rule: Rule, place: Point, generation: number): readonly Point[] {
  const traits = traitsOf(rule)
  return traits.neighboursAt?.(place, generation) ?? traits.neighbours
}
