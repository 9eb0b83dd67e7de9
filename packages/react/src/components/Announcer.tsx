import { useEffect, useState, type CSSProperties, type ReactElement } from 'react'
import { insidesOf } from '../board/createBoard'
import { hasKeyboardCursor } from '../board/store/cursor'
import { useBoard } from './hooks'
import { BOARD_LABELS, useLabels } from './labels'

const UNSEEN: CSSProperties = {
  position: 'absolute',
  top: 0,
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
}

/** Speaks the keyboard cursor's cell and how the board settled, and nothing else while it runs. */
export function Announcer(): ReactElement {
  const { store } = insidesOf(useBoard())
  const { settled: saySettled, cursor: sayCursor } = useLabels(BOARD_LABELS)
  const [words, setWords] = useState('')

  useEffect(
    () =>
      store.subscribe((now, before) => {
        const { settled, cursor, cellAt, running, generation } = now
        if (settled && settled !== before.settled) return setWords(saySettled(settled))
        if (!cursor || !hasKeyboardCursor(now)) return
        const state = cellAt(cursor.x, cursor.y)
        const ran = running && generation !== before.generation
        const news =
          cursor !== before.cursor || (!ran && state !== before.cellAt(cursor.x, cursor.y))
        if (news && state !== undefined) setWords(sayCursor(cursor.x, cursor.y, state))
      }),
    [store, saySettled, sayCursor],
  )

  return (
    <span aria-live="polite" aria-atomic style={UNSEEN}>
      {words}
    </span>
  )
}
