import { forwardRef, type HTMLAttributes } from 'react'
import type { BoardOptions } from '../board/core/options/options'
import type { Look } from '../render/renderer'
import { BoardElement } from './BoardElement'
import { BoardScope, splitOptions } from './BoardScope'
import type { Labels } from './labels'

/** The props of `<LifeBoard>`: a board's options, a few of its own, and any `div` prop. */
export interface LifeBoardProps
  extends BoardOptions, Omit<HTMLAttributes<HTMLDivElement>, 'onError'> {
  /** 'span' lets the board sit in a sentence, 1.25em high unless you size it. The default is 'div'. */
  as?: 'div' | 'span'
  /** `false` makes it an image with a name: no tab stop, input or live region. Its children still work. */
  interactive?: boolean
  /**
   * The shape and colour of cells, their trails and their glow. Its code loads only if it is given.
   * It may be a new object at every render.
   */
  look?: Look
  /** For full-window use: the plain wheel zooms, and no touch scrolls the page. */
  captureGestures?: boolean
  /** Leaves errors and warnings for you to show, perhaps with `<Notices>`. */
  hideNotices?: boolean
  /** Replaces any of the words that the board uses. */
  labels?: Labels
}

/**
 * A Life board on a canvas. Alone, it makes its own board from its props. Inside a `<LifeProvider>`,
 * it shows that one. Children lie over the canvas, and can use the hooks.
 */
export const LifeBoard = forwardRef<HTMLDivElement, LifeBoardProps>(function LifeBoard(
  { labels, ...props },
  ref,
) {
  const [options, rest] = splitOptions(props)
  // Users cannot edit a board that takes no input, so it keeps no undo steps unless it is asked to.
  const defaults = props.interactive === false ? { history: false } : {}
  return (
    <BoardScope options={options} defaults={defaults} labels={labels}>
      <BoardElement {...rest} ref={ref} />
    </BoardScope>
  )
})
