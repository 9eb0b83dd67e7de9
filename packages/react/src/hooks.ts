import { useContext, useEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import type { Board } from './board/board'
import { assembleBoard, insidesOf } from './board/createBoard'
import type { BoardOptions } from './board/options'
import type { BoardState } from './board/state'
import { BoardContext } from './context'

/** Makes a board that follows its options as they change, and is disposed when the component unmounts. */
export function useCreateBoard(options: BoardOptions = {}): Board {
  const [board] = useState(() => assembleBoard(options, { answering: flushSync }))
  useEffect(() => insidesOf(board).configuration.update(options))
  useEffect(() => {
    const { revive, start } = insidesOf(board)
    revive()
    start()
    return board.dispose
  }, [board])
  return board
}

/** The board of the nearest `<LifeProvider>` or `<LifeBoard>`, for sending commands. */
export function useBoard(): Board {
  const board = useContext(BoardContext)
  if (!board)
    throw new Error(
      'Lifeboard controls and hooks must be inside a <LifeProvider> or a <LifeBoard>.',
    )
  return board
}

/** A part of the board's state. It re-renders only when that part changes, compared one level deep. */
export function useBoardState<Selected>(selector: (state: BoardState) => Selected): Selected {
  return useStore(insidesOf(useBoard()).core.store, useShallow(selector))
}
