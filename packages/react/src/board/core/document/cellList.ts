import { LifeError } from '@engine/errors'
import { refuseValue } from '@engine/limits'
import { CellWriter, type PatternData } from '@engine/pattern'
import { checkCell, ruleOf, type RuleContext } from '@engine/rules'
import type { CellList } from '../options/options'

const MAX_LISTED_CELLS = 2 ** 20

export function checkListLength(length: number): void {
  if (length > MAX_LISTED_CELLS)
    throw new LifeError('limit', 'A list of cells is limited to 2^20. Use a pattern for more.')
}

export function checkList(name: string, cells: CellList): void {
  if (!Array.isArray(cells) || !cells.every(Array.isArray))
    refuseValue(name, 'a list of [x, y] or [x, y, state]', JSON.stringify(cells)?.slice(0, 40))
  checkListLength(cells.length)
}

/** The same board, holding just the listed cells. Of two states for one cell, the later stands. */
export function withList(
  board: PatternData,
  cells: CellList,
  families: RuleContext['families'],
): PatternData {
  checkList('cells', cells)
  const [rule, writer, seen] = [ruleOf(board, families), new CellWriter(), new Set<string>()]
  for (const [x, y, state = 1] of [...cells].reverse()) {
    checkCell(x, y, state, rule, board.grid)
    if (seen.size < seen.add(`${x},${y}`).size) writer.run(x, y, 1, state)
  }
  return { ...board, tree: writer.finish() }
}

/** The least size of a board that holds the cells where they are. */
export const reachOf = (cells: CellList): { width: number; height: number } => ({
  width: cells.reduce((most, [x]) => Math.max(most, x + 1), 1),
  height: cells.reduce((most, [, y]) => Math.max(most, y + 1), 1),
})
