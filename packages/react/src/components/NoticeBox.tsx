import { forwardRef, type CSSProperties, type HTMLAttributes } from 'react'
import type { BoardState } from '../board/core/store/state'
import { useBoard, useBoardValue } from './hooks'
import { BOARD_LABELS, useLabels } from './labels'

const BOX: CSSProperties = {
  display: 'flex',
  alignItems: 'center',
  boxSizing: 'border-box',
  overflow: 'auto',
  overflowWrap: 'anywhere',
  paddingLeft: 12,
  border: '1px solid',
  borderRadius: 'var(--life-radius, 8px)',
  font: '14px/1.4 var(--life-font, system-ui, sans-serif)',
  background: 'var(--life-surface, Canvas)',
  color: 'var(--life-text, CanvasText)',
}
const MESSAGES: CSSProperties = {
  display: 'grid',
  flex: 1,
  margin: 'auto 0',
  padding: '8px 12px 8px 0',
}
const BUTTON: CSSProperties = {
  flex: 'none',
  minWidth: 44,
  height: 44,
  border: 0,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  cursor: 'pointer',
  touchAction: 'manipulation',
}

interface NoticeBoxProps extends HTMLAttributes<HTMLDivElement> {
  /** A board is one tab stop, and Escape dismisses there. A read-only one shows no warnings. */
  insideBoard: boolean
  /** A figure shows only an error, and does not speak or take clicks. */
  passive?: boolean
}

/** Whether the last undo step is the one that dropped cells. */
const canUndoLoss = ({ codedWarnings, timeline, canUndo, readOnly, error }: BoardState): boolean =>
  canUndo &&
  !readOnly &&
  !error &&
  timeline.start === timeline.end &&
  codedWarnings.some(({ code }) => code === 'cells-cut-off' || code === 'states-dropped')

/** The error and warnings. It is styled inline, since a bare board needs no stylesheet. */
export const NoticeBox = forwardRef<HTMLDivElement, NoticeBoxProps>(function NoticeBox(
  { insideBoard, passive, style, ...props },
  ref,
) {
  const board = useBoard()
  const labels = useLabels(BOARD_LABELS)
  const error = useBoardValue((state) => state.error)
  const warnings = useBoardValue((state) =>
    passive || (insideBoard && state.readOnly) ? null : state.codedWarnings,
  )
  const offersUndo = useBoardValue(canUndoLoss)
  const notices = error ? [error] : warnings
  if (!notices?.length) return null
  const borderColor = error ? 'var(--life-error, #dc2626)' : 'var(--life-warning, #d97706)'
  // A board may sit in a sentence.
  const Box = insideBoard ? 'span' : 'div'
  const button = { type: 'button', tabIndex: insideBoard ? -1 : 0 } as const
  return (
    <Box
      data-state={error ? 'error' : 'warning'}
      {...props}
      ref={ref}
      style={{ ...BOX, borderColor, ...style }}
    >
      <span role={passive ? undefined : 'alert'} style={MESSAGES}>
        {notices.map((notice, index) => (
          <span key={index}>{labels.notice(notice)}</span>
        ))}
      </span>
      {offersUndo && (
        <button
          {...button}
          style={{ ...BUTTON, fontWeight: 600 }}
          onClick={() => board.undo().catch(board.report)}
        >
          {labels.undoNotice}
        </button>
      )}
      {!passive && (
        <button
          {...button}
          aria-label={labels.dismiss}
          style={{ ...BUTTON, fontSize: 20 }}
          onClick={board.dismiss}
        >
          ×
        </button>
      )}
    </Box>
  )
})
