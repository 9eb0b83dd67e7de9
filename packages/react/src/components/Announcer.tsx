import {
  useContext,
  useEffect,
  useState,
  type CSSProperties,
  type ReactElement,
  type RefObject,
} from 'react'
import { insidesOf } from '../board/createBoard'
import { useBoard } from './hooks'
import { LabelsContext } from './labels'
import { newsOf } from './news'

const UNSEEN: CSSProperties = {
  position: 'absolute',
  top: 0,
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
}

/** Speaks the keyboard cursor's cell and how the board settled, while the board has the focus. */
export function Announcer({ root }: { root: RefObject<Element | null> }): ReactElement {
  const { store } = insidesOf(useBoard())
  const labels = useContext(LabelsContext)
  const [words, setWords] = useState('')

  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (!root.current?.matches(':focus-within')) return
        const news = newsOf(now, before, labels)
        if (news) setWords(news)
      }),
    [store, root, labels],
  )

  return (
    <span aria-live="polite" aria-atomic style={UNSEEN}>
      {words}
    </span>
  )
}
