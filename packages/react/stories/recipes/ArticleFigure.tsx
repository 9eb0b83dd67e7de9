import { LifeBoard } from 'lifeboard'
import type { ReactElement } from 'react'

const GLIDER = 'bo$2bo$3o!'

export function ArticleFigure(): ReactElement {
  return (
    <article>
      <p>
        No cell in a glider moves. Cells die at its back and are born at its front, and after four
        generations the same shape stands one step further along the diagonal.
      </p>
      <figure style={{ maxWidth: 360, margin: '0 auto' }}>
        <LifeBoard
          aria-label="A glider crossing a small board"
          pattern={GLIDER}
          columns={18}
          rows={12}
          defaultSpeed={4}
          defaultRunning
          readOnly
        />
        <figcaption>
          <small>Figure 1. A glider on a board whose edges wrap round.</small>
        </figcaption>
      </figure>
    </article>
  )
}
