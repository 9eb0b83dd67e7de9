import { LifeError } from '../errors'
import { checkGeneration, checkInteger } from '../limits'
import { landAt } from '../pattern/move'
import { patternData, type PatternData } from '../pattern/pattern'
import type { CellTree } from '../pattern/tree'
import { finite, gridRect, sameGrid, spellSize, type AnyGrid } from '../topology/grid'
import type { Lattice } from '../topology/lattices/lattice'
import { containsRect } from '../topology/rect'
import { formatRule } from './formatRule'
import { gridUnder } from './gridUnder'
import { latticeOf } from './latticeOf'
import { contextOf, hasMarks, parseRule } from './parseRule'
import type { RuleContext } from './rule'
import { withinStates } from './withinStates'

/**
 * The pattern as it lands under a rule, on a grid or else the infinite plane, with warnings of any
 * change. A suffix on the rule plays no part.
 */
export function placePattern(
  pattern: PatternData,
  ruleText: string,
  asked?: AnyGrid,
  given?: RuleContext,
): PatternData {
  checkInteger("A pattern's generation", pattern.generation, 0)
  checkGeneration(pattern.generation)
  const context = contextOf(pattern, given)
  const { rule } = parseRule(ruleText, context)
  const warnings = [...pattern.warnings]
  const grid = gridUnder(rule, asked, context, warnings)
  if (pattern.rule && parseRule(pattern.rule, context).rule.name !== rule.name) {
    warnings.push({
      code: 'rule-differs',
      message: `The pattern is meant for ${pattern.rule}, but runs under ${rule.name} here.`,
    })
  }
  const own = pattern.grid
  if (own && !sameGrid(own, grid)) {
    const board = finite(own)
      ? `${spellSize(own)} board (${own.topology})`
      : `tube (${formatRule('', own)})`
    warnings.push({ code: 'grid-differs', message: `The pattern is meant for its own ${board}.` })
  }
  const placed = grid ? placeOnGrid(pattern, grid, latticeOf(rule)) : pattern.tree
  const tree = withinStates(placed, rule, warnings, hasMarks(pattern))
  return patternData(tree, { ...pattern, rule: rule.name, ruleFile: rule.file, grid, warnings })
}

/**
 * Cells keep their places on a grid of the size of their own, or of their picture, and along a tube.
 * Otherwise they are centred.
 */
function placeOnGrid({ tree, grid: own }: PatternData, grid: AnyGrid, lattice: Lattice): CellTree {
  if (!tree.bounds) return tree
  const [{ columns, rows }, { x, y, width, height }] = [grid, tree.bounds]
  function fitAt(x: number, y: number): CellTree | undefined {
    const placed = landAt(tree, { x, y }, lattice, grid)
    if (placed.bounds && containsRect(gridRect(grid), placed.bounds)) return placed
  }
  const frame = own ? undefined : tree.frame
  const size = frame ? { columns: frame.width, rows: frame.height } : own
  const [left, top] = frame ? [tree.x + frame.x, tree.y + frame.y] : [0, 0]
  const fits = width <= (columns ?? width) && height <= (rows ?? height)
  const placed =
    (size?.columns === columns && size?.rows === rows && fitAt(x - left, y - top)) ||
    (fits && fitAt(columns ? (columns - width) >> 1 : x, rows ? (rows - height) >> 1 : y))
  if (placed) return placed
  const where = finite(grid)
    ? `on the ${spellSize(grid)} board`
    : `in a tube ${columns ?? rows} cells across`
  const message = `The pattern is ${width}×${height}, which does not fit ${where}.`
  throw new LifeError('does-not-fit', message)
}
