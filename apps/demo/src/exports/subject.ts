import type { Board, Pattern } from 'lifeboard'
import { namedPattern } from './deliver'

/** What an export shows: the selection, or else the board. */
export async function subjectOf(board: Board): Promise<Pattern> {
  const { selection, grid, tube } = board.getState()
  if (!selection) return namedPattern(board)
  const part = await board.getPattern(selection)
  if (part.population === 0)
    throw new Error('The selection is empty, so there is nothing to export.')
  // A selection that reaches round the board keeps the grid, or what lies across the edge would be torn.
  const { columns = Infinity, rows = Infinity } = grid ?? tube ?? {}
  const reachesRound = selection.width >= columns || selection.height >= rows
  return reachesRound ? { ...part, grid: grid ?? undefined, tube: tube ?? undefined } : part
}
