import { server } from '#server'
import { useState, type ReactElement } from 'react'
import { insidesOf } from '../board/createBoard'
import { cssColor } from '../render/colors'
import type { Look } from '../render/renderer'
import { COVER } from './cover'
import { useBoard } from './hooks'
import { AS_SERVED } from './svgProps'

interface PlaceholderProps {
  look?: Look
  /** The height of a board in a sentence, for when a Content Security Policy blocks inline styles. */
  inlineHeight?: string
}

/** The first frame as a server draws it. The browser shows it until the canvas is drawn. */
export function Placeholder({ look, inlineHeight }: PlaceholderProps): ReactElement {
  const board = insidesOf(useBoard())
  const [frame] = useState(
    () => server?.firstFrame(board, Boolean(inlineHeight), look) ?? AS_SERVED,
  )
  const dark = board.store.getInitialState().colorMode === 'change'
  const colors = {
    background: cssColor(dark ? 'change-background' : 'background'),
    color: cssColor(dark ? 'survivor' : 'cell'),
  }
  return (
    <span aria-hidden style={{ ...COVER, ...colors }}>
      <svg {...frame} height={inlineHeight} />
    </span>
  )
}
