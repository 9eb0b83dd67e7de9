import type { Rule, Traits } from '@engine/rules'
import type { StateInfo } from '../store/state'

/** The same list for the same rule spares React a render at each edit. */
const known = new WeakMap<Rule, readonly StateInfo[]>()

export function stateInfoOf(rule: Rule & Traits): readonly StateInfo[] {
  const states =
    known.get(rule) ??
    Array.from({ length: rule.states }, (_, state) => ({
      name: rule.stateName(state),
      color: rule.stateColor(state),
      alive: rule.isAlive(state),
    }))
  known.set(rule, states)
  return states
}
