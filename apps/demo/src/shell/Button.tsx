import type { ComponentProps, ReactElement } from 'react'
import { complain, succeeded } from '../ui'

interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  /** If it fails, the user is told why, until it succeeds. */
  action?(): unknown
  /** Whether a double click counts as one, because the second would take back the first. */
  once?: boolean
}

/** A button that looks like the library's own. Disabled, it still keeps the focus. */
export function Button({
  action,
  once,
  className = '',
  disabled,
  ...props
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      {...props}
      aria-disabled={disabled || undefined}
      className={`life-button ${className}`}
      onClick={({ detail, currentTarget: { ariaLabel, textContent } }) => {
        if (disabled || (once && detail > 1)) return
        const name = ariaLabel ?? textContent
        new Promise((resolve) => resolve(action?.())).then(
          () => succeeded(name),
          (error) => complain(error, name),
        )
      }}
    />
  )
}
