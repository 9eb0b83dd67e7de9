import { useEffect, useRef, type ReactElement } from 'react'
import { setUi, useUi } from '../ui'
import { Lesson } from './Lesson'
import './lesson.css'

const close = (): void => setUi({ showingLesson: false })

/** The lesson, over the whole page. It has boards of its own, and nothing done in it reaches the user's. */
export function LessonDialog(): ReactElement {
  const showing = useUi((ui) => ui.showingLesson)
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    if (showing) dialog.current?.showModal()
    else dialog.current?.close()
  }, [showing])
  useEffect(() => refusePatterns(), [])

  return (
    <dialog ref={dialog} className="lesson-dialog" aria-label="Lesson" onClose={close}>
      {showing && <Lesson onClose={close} />}
    </dialog>
  )
}

/**
 * The page opens whatever is pasted or dropped on it, which would replace the board behind the lesson.
 * These listeners are added before the page's, and so can keep that from it.
 */
function refusePatterns(): () => void {
  const stop = new AbortController()
  function refuse(event: Event): void {
    if (!useUi.getState().showingLesson) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  for (const type of ['paste', 'dragover', 'drop'])
    addEventListener(type, refuse, { signal: stop.signal, capture: true })
  return () => stop.abort()
}
