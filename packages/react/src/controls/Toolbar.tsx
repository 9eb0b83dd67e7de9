import { forwardRef, type KeyboardEvent } from 'react'
import { ARROWS } from '../input/keys'
import { classes } from '../components/classes'
import { useControlLabels } from '../components/controlLabels'
import type { ControlProps } from './parts'

/** A row of controls that wraps. Left and right arrows move between its buttons. */
export const Toolbar = forwardRef<HTMLDivElement, ControlProps>(function Toolbar(
  { className, onKeyDown, ...props },
  ref,
) {
  const labels = useControlLabels()

  function moveFocus(event: KeyboardEvent<HTMLDivElement>): void {
    onKeyDown?.(event)
    const step = ARROWS[event.key]?.x
    const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')].filter(
      (button) => button.checkVisibility?.() ?? true,
    )
    const index = buttons.indexOf(event.target as HTMLElement)
    if (!step || index < 0 || event.defaultPrevented) return
    event.preventDefault()
    buttons.at((index + step) % buttons.length)?.focus()
  }

  return (
    <div
      role="toolbar"
      aria-label={labels.toolbar}
      {...props}
      ref={ref}
      className={classes('life-toolbar', className)}
      onKeyDown={moveFocus}
    />
  )
})
