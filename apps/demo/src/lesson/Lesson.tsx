import { FullScreenButton, LifeProvider, useCreateBoard } from 'lifeboard'
import { Maximize, X } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { Button } from '../shell/Button'
import { Ending } from './Ending'
import { Introduction } from './Introduction'
import { Prediction } from './Prediction'
import { QUESTIONS } from './questions'

/** An introduction, a page for each question, and an ending. */
export function Lesson({ onClose }: { onClose(): void }): ReactElement {
  const [page, setPage] = useState(0)
  const screen = useRef<HTMLDivElement>(null)
  // A control needs a board to report its failures to, and this must not be the user's.
  const board = useCreateBoard()
  const question = QUESTIONS[page - 1]
  const onNext = (): void => setPage(page + 1)

  return (
    <div className="lesson" ref={screen}>
      {page === 0 ? (
        <Introduction onNext={onNext} />
      ) : question ? (
        <Prediction key={page} question={question} onNext={onNext} />
      ) : (
        <Ending onAgain={() => setPage(0)} onClose={onClose} />
      )}
      <div className="lesson-bar">
        <span>{question && `${page} of ${QUESTIONS.length}`}</span>
        <LifeProvider board={board}>
          <FullScreenButton element={screen} className="quiet">
            <Maximize />
          </FullScreenButton>
        </LifeProvider>
        <Button className="quiet" aria-label="Close the lesson" action={onClose}>
          <X />
        </Button>
      </div>
    </div>
  )
}
