import { LifeError } from '../errors'
import { checkInteger, checkPosition } from '../limits'
import { gridRect, spellSize, type AnyGrid } from '../topology/grid'
import { containsCell } from '../topology/rect'
import type { Rule } from './rule'

/** Refuses a cell that is off the board, or in a state that the rule lacks. */
export function checkCell(x: number, y: number, state: number, rule: Rule, grid?: AnyGrid): void {
  checkPosition(x, y)
  checkInteger(`A state of ${rule.name}`, state, 0, rule.states - 1)
  if (!grid || containsCell(gridRect(grid), x, y)) return
  throw new LifeError(
    'does-not-fit',
    `The cell at ${x}, ${y} is outside the ${spellSize(grid)} board.`,
  )
}
