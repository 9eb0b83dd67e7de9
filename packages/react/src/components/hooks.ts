import { useContext, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useStore } from 'zustand'
import { shallow } from 'zustand/vanilla/shallow'
import type { Board } from '../board/board'
import { assembleBoard, insidesOf } from '../board/createBoard'
import type { BoardOptions } from '../board/core/options/options'
import type { BoardState } from '../board/core/store/state'
import { BoardContext } from './context'

/** Makes a board that follows its options as they change, and is disposed when the component unmounts. */
export function useCreateBoard(options: BoardOptions = {}): Board {
  const [board] = useState(() => assembleBoard(options, { flush: flushSync }))
  useEffect(() => insidesOf(board).update(options))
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
  return useBoardOr()
}

function useBoardOr(given?: Board): Board {
  const nearest = useContext(BoardContext)
  const board = given ?? nearest
  if (!board)
    throw new Error(
      'Lifeboard controls and hooks must be inside a <LifeProvider> or a <LifeBoard>.',
    )
  return board
}

/**
 * A part of a board's state: that of `board`, or else of the nearest `<LifeProvider>` or `<LifeBoard>`.
 * It re-renders only when that part changes, compared one level deep.
 */
export function useBoardState<Selected>(
  selector: (state: BoardState) => Selected,
  board?: Board,
): Selected {
  const last = useRef<Selected>(undefined)
  return useBoardValue((state) => {
    const selected = selector(state)
    // An error's message is not among its enumerable fields, so two errors may look alike.
    const same = !(selected instanceof Error) && shallow(last.current, selected)
    return same ? (last.current as Selected) : (last.current = selected)
  }, board)
}

/** The same for a selector that makes nothing new, which spares a bare board the comparing code. */
export function useBoardValue<Selected>(
  selector: (state: BoardState) => Selected,
  board?: Board,
): Selected {
  return useStore(insidesOf(useBoardOr(board)).store, selector)
}
