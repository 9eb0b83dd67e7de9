import type { LifeWarning } from '../errors'
import { gridRect, spellSize, type AnyGrid } from '../topology/grid'
import { plural } from '../limits'
import { crop } from '../pattern/crop'
import { patternData, type PatternData } from '../pattern/pattern'
import { gridUnder } from './gridUnder'
import { hasMarks, parseRule } from './parseRule'
import type { RuleContext } from './rule'
import { withinStates } from './withinStates'

/**
 * The same cells in the same places, under another rule and on another grid. A warning counts the
 * cells that the grid cuts off. A suffix on the rule plays no part.
 */
export function reshapePattern(
  pattern: PatternData,
  ruleText: string,
  asked?: AnyGrid,
  context?: RuleContext,
): PatternData {
  const { rule } = parseRule(ruleText, context)
  const warnings: LifeWarning[] = []
  const grid = gridUnder(rule, asked, context, warnings)
  const kept = grid ? crop(pattern.tree, gridRect(grid)) : pattern.tree
  const lost = pattern.tree.population - kept.population
  if (grid && lost) {
    const message = `The ${spellSize(grid)} board cut off ${plural(lost, 'cell')}.`
    warnings.push({ code: 'cells-cut-off', message })
  }
  const tree = withinStates(kept, rule, warnings, hasMarks(pattern))
  return patternData(tree, { ...pattern, rule: rule.name, ruleFile: rule.file, grid, warnings })
}
