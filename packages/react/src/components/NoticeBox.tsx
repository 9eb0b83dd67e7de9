import { forwardRef, type CSSProperties, type HTMLAttributes } from 'react'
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
const DISMISS: CSSProperties = {
  flex: 'none',
  width: 44,
  height: 44,
  padding: 0,
  border: 0,
  background: 'none',
  color: 'inherit',
  fontSize: 20,
  cursor: 'pointer',
}

interface NoticeBoxProps extends HTMLAttributes<HTMLDivElement> {
  /** A board is one tab stop, and Escape dismisses there. A read-only one shows no warnings. */
  insideBoard: boolean
}

/** The error and warnings. It is styled inline, since a bare board needs no stylesheet. */
export const NoticeBox = forwardRef<HTMLDivElement, NoticeBoxProps>(function NoticeBox(
  { insideBoard, style, ...props },
  ref,
) {
  const board = useBoard()
  const labels = useLabels(BOARD_LABELS)
  const error = useBoardValue((state) => state.error)
  const warnings = useBoardValue((state) => (insideBoard && state.readOnly ? null : state.warnings))
  const messages = error ? [error.message] : warnings
  if (!messages?.length) return null
  const borderColor = error ? 'var(--life-error, #dc2626)' : 'var(--life-warning, #d97706)'
  return (
    <div
      data-state={error ? 'error' : 'warning'}
      {...props}
      ref={ref}
      style={{ ...BOX, borderColor, ...style }}
    >
      <div role="alert" style={{ flex: 1, margin: 'auto 0', padding: '8px 0' }}>
        {messages.map((message, index) => (
          <div key={index}>{message}</div>
        ))}
      </div>
      <button
        type="button"
        aria-label={labels.dismiss}
        tabIndex={insideBoard ? -1 : 0}
        style={DISMISS}
        onClick={board.dismiss}
      >
        ×
      </button>
    </div>
  )
})
