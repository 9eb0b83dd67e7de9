import type { ReactElement } from 'react'
import { useModal } from '../shell/useModal'
import { setUi, useUi } from '../ui'
import { Lesson } from './Lesson'
import './lesson.css'

const close = (): void => setUi({ showingLesson: false })

/** The lesson, over the whole page. It has boards of its own, and nothing done in it reaches the user's. */
export function LessonDialog(): ReactElement {
  const showing = useUi((ui) => ui.showingLesson)
  const dialog = useModal(showing)

  return (
    <dialog ref={dialog} className="lesson-dialog" aria-label="Lesson" onClose={close}>
      {showing && <Lesson onClose={close} />}
    </dialog>
  )
}
