import type { ButtonHTMLAttributes, ReactElement } from 'react'
import { complain, succeeded } from '../ui'

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  /** If it fails, the user is told why, until it succeeds. */
  action?(): unknown
}

/** A button that looks like the library's own. */
export function Button({ action, className = '', ...props }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      {...props}
      className={`life-button ${className}`}
      onClick={({ currentTarget: { ariaLabel, textContent } }) => {
        const name = ariaLabel ?? textContent
        new Promise((resolve) => resolve(action?.())).then(
          () => succeeded(name),
          (error) => complain(error, name),
        )
      }}
    />
  )
}
