import { NO_CELLS, patternData, type PatternData } from '@engine/pattern'
import {
  contextOf,
  latticeOf,
  LIFE,
  parseRule,
  placePattern,
  resolveGrid,
  type RuleContext,
  type WorldOptions,
} from '@engine/rules'
import { finite } from '@engine/topology'
import type { BoardOptions } from '../options/options'
import { checkList, reachOf, withList } from './cellList'
import type { Document } from './document'
import { fillingAround } from './filling'
import type { Site } from './site'

export const NO_PATTERN = patternData(NO_CELLS)

/** A starting pattern, or else the `cells` option, on the board that the options describe. */
export function placeStart(
  given: PatternData,
  site: Site,
  { rule: controlled, defaultRule, topology, columns, rows, cells }: BoardOptions,
): Document {
  if (cells) checkList('cells', cells)
  const pattern = cells ? { ...given, tree: NO_CELLS } : given
  const rule = controlled ?? defaultRule
  const [world, rules] = [{ rule, topology, columns, rows }, contextOf(pattern, site.rules)]
  const fills = !hasSize(world, rules) && !finite(pattern.grid)
  const named = resolveGrid({ ...world, ...rules }, pattern.grid)
  const board = fills && finite(named)
  // The author cannot know the element's size, so a board that fills it makes room for the pattern.
  const least = cells ? { x: 0, y: 0, ...reachOf(cells) } : pattern.tree.bounds
  const ruleText = rule ?? pattern.rule ?? LIFE
  const grid = board
    ? fillingAround(board, site, latticeOf(parseRule(ruleText, rules).rule), least)
    : named
  const placed = placePattern(pattern, ruleText, grid, site.rules)
  const start = cells ? withList(placed, cells, site.rules.families) : placed
  return {
    start,
    ...gridChoice(start, site, { fills, asked: namesGrid(world, rules) }),
    chosenRule: rule === undefined ? undefined : ruleChoice(start),
  }
}

/** Says who chose the grid that the cells lie on. */
export const gridChoice = (
  { grid }: PatternData,
  { cellSize }: Site,
  { fills, asked }: { fills: boolean; asked: boolean },
): Pick<Document, 'gridFrom' | 'cellSize'> =>
  fills && finite(grid)
    ? { gridFrom: 'element', cellSize }
    : { gridFrom: asked ? 'caller' : 'pattern', cellSize: undefined }

export const ruleChoice = ({ rule, ruleFile }: PatternData): Document['chosenRule'] => ({
  rule,
  ruleFile,
})

/** Whether the options give a size, by number or in the rule's suffix. */
export const hasSize = ({ rule, columns, rows }: WorldOptions, rules: RuleContext): boolean =>
  (columns ?? rows ?? (rule && parseRule(rule, rules).grid)) !== undefined

export const namesGrid = (world: WorldOptions, rules: RuleContext): boolean =>
  world.topology !== undefined || hasSize(world, rules)
