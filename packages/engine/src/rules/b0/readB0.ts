import { takeTurns, type AlternatingRule } from '../alternating/takeTurns'
import { lifeRule, type LifeRule } from '../life/lifeRule'
import { COUNTS, readTable } from '../life/readLife'
import { nameOf } from '../life/table'
import type { Refuse } from '../ruleBase'

const FULL = 511

export function readB0(spelling: string, refuse: Refuse): LifeRule | AlternatingRule | undefined {
  if (!COUNTS.test(spelling) && !/^map/i.test(spelling)) return undefined
  const [table, states] = readTable(spelling, refuse)
  return table[0] ? ruleOfTable(nameOf(table, states), table, states, refuse) : undefined
}

/**
 * Under B0, empty space comes alive. So the cells that are kept are those that differ from the
 * background, and the rule is rewritten for them, into one without B0 or else two that take turns.
 */
export function ruleOfTable(
  name: string,
  table: Uint8Array,
  states: number,
  refuse: Refuse,
): LifeRule | AlternatingRule {
  if (!table[0]) return lifeRule(name, table, states)
  if (states > 2) refuse('is Generations with B0, which is not supported', 'unsupported-rule')
  /** The step from a background in one state to a background in another. */
  const between = (from: 0 | 1, to: 0 | 1): LifeRule =>
    lifeRule(
      name,
      table.map((_, index) => table[index ^ (from * FULL)] ^ to),
    )
  const rule = table[FULL] ? between(1, 1) : takeTurns(name, [between(0, 1), between(1, 0)])
  return { ...rule, hasB0: true }
}
