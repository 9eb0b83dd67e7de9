import type { ButtonHTMLAttributes, ReactElement } from 'react'
import { complain } from '../ui'

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  /** If it fails, the user is told why. */
  action?(): unknown
}

/** A button that looks like the library's own. */
export function Button({ action, className = '', ...props }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      {...props}
      className={`life-button ${className}`}
      onClick={() => new Promise((resolve) => resolve(action?.())).catch(complain)}
    />
  )
}
