import type { Rule } from './rule'

/** The next state of a cell, given the table index of its neighbourhood. */
export function nextState(rule: Rule, state: number, neighbourhood: number): number {
  if (state < 2 && rule.table[neighbourhood]) return 1
  return state === 0 ? 0 : (state + 1) % rule.states
}
