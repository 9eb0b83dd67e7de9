import type { RuleBase } from '../ruleBase'

/** Life's own family: any two-state rule of the 3×3 square, and Generations. */
export interface LifeRule extends RuleBase {
  readonly family: 'life'
  /**
   * Whether the centre cell is alive next, for each of the 512 neighbourhoods. From the top bit
   * down, the index holds NW N NE W C E SW S SE. Only state 1 counts as alive. Entry 0 is always 0.
   */
  readonly table: Uint8Array
}

/** The lattice of a rule in this family, by its name. A hexagonal MAP has 22 characters. */
export const latticeOfName = (name: string): 'square' | 'hexagonal' =>
  /^[^M].*H$|^MAP.{22,26}$/.test(name) ? 'hexagonal' : 'square'

/** With more than two states, a cell that fails to survive ages through 2, 3, … 0. */
export const lifeRule = (name: string, table: Uint8Array, states = 2): LifeRule => ({
  family: 'life',
  name,
  states,
  range: 1,
  table,
  next(cells, at, stride) {
    const state = cells[at]
    let index = 0
    for (let row = at - stride; row <= at + stride; row += stride) {
      for (let cell = row - 1; cell <= row + 1; cell++) index = 2 * index + +(cells[cell] === 1)
    }
    return state < 2 && table[index] ? 1 : state && (state + 1) % states
  },
})
