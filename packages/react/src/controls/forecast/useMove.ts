import { useEffect, useMemo, useState } from 'react'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { isBusy, isLocked } from '../../board/core/store/selectors'
import type { BoardState } from '../../board/core/store/state'
import { useDrawn } from '../../components/drawn'
import { useBoard, useBoardState } from '../../components/hooks'
import { mayChangeSelection, mayPlace } from '../../input/locks'
import type { Move } from './forecaster'

export const holdsBrush = (state: BoardState): boolean =>
  state.brush !== null && state.tool === 'draw' && !isLocked(state)

/**
 * What a user may be about to do. It is a new object whenever the answer might differ, so an answer
 * is the present one only if it is for this very object. A board that is on the move has no answer.
 */
export function useMove(): Move | 'running' | null {
  const board = useBoard()
  const drop = useStore(
    useDrawn(),
    useShallow(({ destination }) => destination),
  )
  const isMoved = useIsSelectionMoved()
  const facts = useBoardState((state) => {
    const { revision, generation, brush, brushOffset, pasting, selection, cursor } = state
    const click = holdsBrush(state) ? cursor : null
    if (!click && !drop && !isMoved) return null
    if (isBusy(state)) return 'running'
    return { revision, generation, brush, brushOffset, pasting, selection, click }
  })
  return useMemo(() => {
    if (!facts || facts === 'running') return facts
    if (drop) return mayChangeSelection(board, () => drop) ? { drop } : null
    const { click } = facts
    if (click) return mayPlace(board, click) ? { click } : null
    return {}
  }, [board, facts, drop])
}

/** Keys and buttons move a selection at once. It then counts as being moved until it is let go, or the board runs. */
function useIsSelectionMoved(): boolean {
  const board = useBoard()
  const [isMoved, setMoved] = useState(false)
  useEffect(
    () =>
      board.subscribe(({ selection, revision, generation }, before) => {
        if (generation !== before.generation) setMoved(false)
        else if (selection !== before.selection)
          setMoved(selection !== null && revision !== before.revision)
      }),
    [board],
  )
  return isMoved
}
