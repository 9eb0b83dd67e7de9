import { forwardRef, useEffect, useImperativeHandle, useRef, type KeyboardEvent } from 'react'
import { classes } from '../components/classes'
import { useControlLabels } from '../components/useControlLabels'
import type { ControlProps } from './parts'
import { buttonFor, keepOneTabStop } from './rovingFocus'

/**
 * A row of controls that wraps. Its buttons are one tab stop, with the arrows, Home and End inside.
 * A field needs those keys for itself, and so is a tab stop of its own.
 */
export const Toolbar = forwardRef<HTMLDivElement, ControlProps>(function Toolbar(
  { className, onKeyDown, ...props },
  ref,
) {
  const labels = useControlLabels()
  const root = useRef<HTMLDivElement>(null)
  useImperativeHandle(ref, () => root.current as HTMLDivElement, [])
  useEffect(() => keepOneTabStop(root.current as HTMLDivElement), [])

  function moveFocus(event: KeyboardEvent<HTMLDivElement>): void {
    onKeyDown?.(event)
    const button = !event.defaultPrevented && buttonFor(event.currentTarget, event.nativeEvent)
    if (!button) return
    event.preventDefault()
    button.focus()
  }

  return (
    <div
      role="toolbar"
      aria-label={labels.toolbar}
      {...props}
      ref={root}
      className={classes('life-toolbar', className)}
      onKeyDown={moveFocus}
    />
  )
})
