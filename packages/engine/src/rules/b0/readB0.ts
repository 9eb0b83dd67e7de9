import { lifeRule, type LifeRule } from '../life/lifeRule'
import { lifeTraits } from '../life/lifeTraits'
import { COUNTS, readTable } from '../life/readLife'
import { nameOf } from '../life/table'
import type { Refuse, RuleBase, Traits } from '../ruleBase'

/** A rule whose background is dead in even generations, and alive in odd ones. */
export interface StrobingRule extends RuleBase, Traits {
  readonly family: 'strobing'
}

const FULL = 511

/**
 * Under B0, empty space comes alive. So the cells that are kept are those that differ from the
 * background, and the rule is rewritten for them, into one without B0 or else two that take turns.
 */
export function readB0(spelling: string, refuse: Refuse): LifeRule | StrobingRule | undefined {
  if (!COUNTS.test(spelling) && !/^map/i.test(spelling)) return undefined
  const [table, states] = readTable(spelling, refuse)
  if (!table[0]) return undefined
  if (states > 2) refuse('is Generations with B0, which is not supported', 'unsupported-rule')
  const name = nameOf(table, states)
  /** The step from a background in one state to a background in another. */
  const between = (from: 0 | 1, to: 0 | 1): LifeRule =>
    lifeRule(
      name,
      table.map((_, index) => table[index ^ (from * FULL)] ^ to),
    )
  if (table[FULL]) return between(1, 1)
  const turns = [between(0, 1), between(1, 0)]
  return {
    ...lifeTraits(turns[0]),
    family: 'strobing',
    name,
    states,
    range: 1,
    alternates: true,
    hasCensus: false,
    next: (cells, at, stride, generation) => turns[generation % 2].next(cells, at, stride, 0),
    fate: (state, next) =>
      next ? (state ? 'survival' : 'birth') : state ? 'arrangement' : 'empty',
  }
}
