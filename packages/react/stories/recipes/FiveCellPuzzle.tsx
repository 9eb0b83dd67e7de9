import { LifePlayer, LifeProvider, useBoardState, useCreateBoard, type CellList } from 'lifeboard'
import 'lifeboard/styles.css'
import { useEffect, useState, type ReactElement } from 'react'

const [BUDGET, END, GOAL] = [5, 50, 40]
const KEY = 'five-cell-puzzle'
const HINT = '[[15, 10], [15, 11], [15, 12]]'

export function FiveCellPuzzle(): ReactElement {
  const [cells, setCells] = useState<CellList>(() => JSON.parse(localStorage.getItem(KEY) ?? HINT))
  useEffect(() => localStorage.setItem(KEY, JSON.stringify(cells)), [cells])

  const board = useCreateBoard({
    columns: 32,
    rows: 22,
    lockView: true,
    stopAt: END,
    cells,
    onCellsChange(wanted) {
      // Cutting the list holds the budget, even against a drag. Ignoring the call refuses the edit.
      if (board.getState().generation === 0) setCells(wanted.slice(0, BUDGET))
    },
  })
  const verdict = useBoardState(({ generation, population }) => {
    if (generation === 0) return `You have placed ${population} of ${BUDGET}.`
    if (generation < END) return 'Reset to change your cells.'
    if (generation > END) return 'Time is up. Reset to try again.'
    return population >= GOAL
      ? `Solved, with ${population}!`
      : `Only ${population}. Reset to try again.`
  }, board)

  return (
    <LifeProvider board={board}>
      <p>
        Place {BUDGET} cells that grow to {GOAL} or more by generation {END}.{' '}
        <output>{verdict}</output>
      </p>
      <LifePlayer />
    </LifeProvider>
  )
}
