import type { Rule } from '../rules/rule'
import type { Bookmark, Stepper } from './stepper'

/** Under a rule that alternates, the same cells have another future at the other parity. */
export function inTurn(
  cells: Bookmark,
  rule: Rule,
  stepper: Stepper,
  parity: () => number,
): Bookmark {
  if (!rule.alternates) return cells
  const bookmarked = parity()
  return { matches: () => cells.matches() && (parity() === bookmarked || !stepper.population()) }
}
