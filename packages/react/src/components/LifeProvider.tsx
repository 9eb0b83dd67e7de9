import { useContext, useEffect, useMemo, type ReactElement, type ReactNode } from 'react'
import type { Board } from '../board/board'
import { insidesOf } from '../board/createBoard'
import { BoardContext } from './context'
import { LabelsContext, type Labels } from './labels'

/** The props of `<LifeProvider>`. */
export interface LifeProviderProps {
  /** From `useCreateBoard` or `createBoard`. */
  board: Board
  /** Replaces any of the words that the board and controls use. */
  labels?: Labels
  /** The boards, controls and components of your own that share the board. */
  children?: ReactNode
}

/** Shares one board with the `<LifeBoard>`, controls and hooks inside it. It renders no element. */
export function LifeProvider({ board, labels, children }: LifeProviderProps): ReactElement {
  const inherited = useContext(LabelsContext)
  const merged = useMemo(() => ({ ...inherited, ...labels }), [inherited, labels])
  useEffect(() => insidesOf(board).start(), [board])
  return (
    <BoardContext.Provider value={board}>
      <LabelsContext.Provider value={merged}>{children}</LabelsContext.Provider>
    </BoardContext.Provider>
  )
}
