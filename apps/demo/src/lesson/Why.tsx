import { useBoard, useBoardState } from 'lifeboard'
import { GraduationCap, Hash } from 'lucide-react'
import type { ReactElement } from 'react'
import { prefer, useIsCanvas, usePreferences } from '../preferences'
import { Button } from '../shell/Button'
import { setUi } from '../ui'

/** Pixels a cell at which the counts are easy to read. */
const READABLE_ZOOM = 24

/** The part of the Analyse panel that offers the neighbour counts, and the lesson. */
export function Why(): ReactElement {
  const board = useBoard()
  const isCanvas = useIsCanvas()
  const counting = usePreferences(({ neighbourCounts }) => neighbourCounts)
  const tooSmall = useBoardState(({ camera }) => camera.zoom < READABLE_ZOOM)

  function toggle(): void {
    prefer({ neighbourCounts: !counting })
    if (!counting && tooSmall) board.setCamera({ zoom: READABLE_ZOOM })
  }

  return (
    <>
      <h3>Why does it do that?</h3>
      <div className="pairs">
        {isCanvas && (
          <Button aria-pressed={counting} action={toggle}>
            <Hash /> Neighbour counts
          </Button>
        )}
        <Button action={() => setUi({ showingLesson: true })}>
          <GraduationCap /> Take the lesson
        </Button>
      </div>
      {isCanvas && counting && (
        <p className="hint">
          A cell with a ring is about to be born, and one with a cross is about to die.
          {tooSmall && ' Zoom in to read the numbers.'}
        </p>
      )}
    </>
  )
}
