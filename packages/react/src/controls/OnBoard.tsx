import type { ReactNode } from 'react'
import type { Board } from '../board/board'
import { LifeProvider } from '../components/LifeProvider'

/** Gives a control the board of its `board` prop, or else leaves it to the nearest provider. */
export function OnBoard({ board, children }: { board?: Board; children: ReactNode }): ReactNode {
  return board ? <LifeProvider board={board}>{children}</LifeProvider> : children
}
