import { memoOfRecent, type Rule, type Traits } from '@engine/rules'
import type { StateInfo } from '../store/state'

/** The same list for the same rule spares React a render at each edit. */
const known = /* @__PURE__ */ memoOfRecent<readonly StateInfo[]>()

export const stateInfoOf = (rule: Rule & Traits): readonly StateInfo[] =>
  known([rule], () =>
    Array.from({ length: rule.states }, (_, state) => ({
      name: rule.stateName(state),
      color: rule.stateColor(state),
      alive: rule.isAlive(state),
    })),
  )
