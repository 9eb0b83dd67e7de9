import { countBits } from '../../pattern/bits'
import type { PatternData } from '../../pattern/pattern'
import { cellsOf } from '../../pattern/tree'
import type { Work } from '../../pattern/work'
import { henselLetter, MOORE } from '../../rules/life/hensel'
import { nameOf } from '../../rules/life/table'
import type { Rule } from '../../rules/rule'
import { traitsOf } from '../../rules/traits'
import { finite } from '../../topology/grid'
import { GroupedRun } from '../ash/groupedRun'
import { tableIndexOf } from '../ash/windows'
import { isBitwise } from '../findPeriod'
import type { Statistics } from '../identity'

/** A square's turns and mirrorings. */
const ALL_SYMMETRIES = 8

/** What an isotropic rule can tell of an entry in its table: the cell, and its neighbours' count and shape. */
const transitionOf = (index: number): string =>
  `${index & ~MOORE ? 'S' : 'B'}${countBits(index & MOORE)}${henselLetter(index)}`

/** A rule runs a cycle as its own does if they agree on each transition that comes up. The others are free. */
export function* ruleRange(
  start: PatternData,
  rule: Rule,
  period: number,
): Work<Pick<Statistics, 'minRule' | 'maxRule'>> {
  if (rule.family !== 'life' || rule.states > 2 || !isBitwise(rule, start)) return {}
  if (traitsOf(rule).symmetries.length !== ALL_SYMMETRIES) return {}
  const run = new GroupedRun([...cellsOf(start.tree)], rule, finite(start.grid))
  const windows = new Set([0])
  while (run.generation < period) {
    const sites = run.affectedSites()
    for (const site of sites) windows.add(run.windowOf(site))
    run.advance(run.decide(sites))
    yield run.generation / period
  }
  const used = new Set(Array.from(windows, (window) => transitionOf(tableIndexOf(window))))
  const withFree = (free: number): string =>
    nameOf(
      rule.table.map((next, index) => (used.has(transitionOf(index)) ? next : free)),
      2,
    )
  return { minRule: withFree(0), maxRule: withFree(1) }
}
