// A parent that controls a value is asked before the board changes it, and has the last word.
import { cellAt, cellsOf, sameCells, type Cell, type PatternData } from '@engine/pattern'
import { LIFE, parseRule } from '@engine/rules'
import type { Core } from '../core/core'
import { checkListLength, withList } from '../core/document/cellList'
import type { Change } from '../core/document/change'
import { firstCells } from '../core/document/document'

/** The rule to go on with. The parent is asked first, so that no cell runs under the wrong one. */
export async function agreeOnRule(
  { host, rules, document }: Core,
  wanted: string,
): Promise<string> {
  const { start } = document()
  async function parents(): Promise<string> {
    const { rule = wanted } = host.options
    // The wanted rule may be known only by a file that has yet to reach the board.
    if (rule === wanted) return rule
    await rules.load(rule)
    return parseRule(rule, rules.context(start)).rule.name
  }
  if (!host.controls('rule') || wanted === (start.rule ?? LIFE)) return wanted
  if (wanted !== (await parents())) host.ask('onRuleChange', wanted)
  return parents()
}

/** The cells to start from: those that are wanted, the parent's own, or nothing if it has not answered. */
export function agreeOnCells(
  { host, rules, document }: Core,
  wanted: PatternData,
  stroke: Change['stroke'] = [],
): PatternData | undefined {
  const [{ cells: before, onCellsChange }, { tree }] = [host.options, firstCells(document())]
  if (!(onCellsChange || host.controls('cells')) || sameCells(wanted.tree, tree)) return wanted
  checkListLength(wanted.tree.population)
  // New cells come last, so that a parent which cuts the list short keeps those that it had.
  const order = new Map(stroke.map(([x, y], at) => [`${x},${y}`, at]))
  const rank = ([x, y, state]: Cell): number =>
    cellAt(tree, x, y) === state ? -1 : (order.get(`${x},${y}`) ?? 0)
  const ranked = Array.from(cellsOf(wanted.tree), (cell) => ({ cell, rank: rank(cell) }))
  host.ask(
    'onCellsChange',
    ranked.sort((a, b) => a.rank - b.rank).map(({ cell }) => cell),
  )
  const { cells } = host.options
  if (!cells || !host.parent) return wanted
  if (cells === before) return undefined
  const given = withList(wanted, cells, rules.families)
  return sameCells(given.tree, wanted.tree)
    ? wanted
    : sameCells(given.tree, tree)
      ? undefined
      : given
}

export function agreeOnGeneration({ host }: Core, wanted: number): number {
  const parents = (): number => Math.floor(host.options.generation ?? wanted)
  if (!host.controls('generation') || wanted === parents()) return wanted
  host.ask('onGenerationChange', wanted)
  return parents()
}
