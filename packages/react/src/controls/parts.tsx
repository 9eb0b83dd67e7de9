import {
  forwardRef,
  useId,
  useState,
  type ButtonHTMLAttributes,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react'
import { classes } from '../components/classes'
import { useBoard } from '../components/hooks'

/** Any `button` prop. Children replace the text. With an icon, the label stays as the name. */
export type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>

/** Any prop of the `div` around a control. */
export type ControlProps = HTMLAttributes<HTMLDivElement>

/** A button that shows words must be named by them, or speech input could not find it. */
const hasWords = (children: ReactNode): boolean =>
  typeof children === 'string' && /\p{L}{2}/u.test(children)

interface CommandButtonProps extends ButtonProps {
  label: string
  command(): unknown
  /** The board's reason to disable it, which the caller's `disabled` cannot override. */
  unavailable?: boolean
  pressed?: boolean
}

/** A button that sends a command, unless the caller's `onClick` prevents the default. */
export const CommandButton = forwardRef<HTMLButtonElement, CommandButtonProps>(
  function CommandButton(
    {
      label,
      command,
      unavailable,
      pressed,
      children,
      className,
      disabled,
      onClick,
      onFocus,
      onBlur,
      ...props
    },
    ref,
  ) {
    const board = useBoard()
    // A button that is truly disabled drops the focus, and the next key would go elsewhere.
    const [focused, setFocused] = useState(false)
    const off = disabled || unavailable
    return (
      <button
        type="button"
        aria-label={children && !hasWords(children) ? label : undefined}
        aria-pressed={pressed}
        data-state={pressed === undefined ? undefined : pressed ? 'on' : 'off'}
        {...props}
        ref={ref}
        className={classes('life-button', className)}
        disabled={off && !focused}
        {...(off && focused && { 'aria-disabled': true })}
        onFocus={(event) => {
          onFocus?.(event)
          setFocused(true)
        }}
        onBlur={(event) => {
          onBlur?.(event)
          setFocused(
            (event.currentTarget.getRootNode() as Document).activeElement === event.currentTarget,
          )
        }}
        onClick={(event) => {
          if (off) return
          onClick?.(event)
          if (!event.defaultPrevented) Promise.resolve(command()).catch(board.report)
        }}
      >
        {children ?? label}
      </button>
    )
  },
)

/** The attributes that tie an input to its label and to the message about its mistake. */
export interface FieldInput {
  id: string
  'aria-invalid'?: true
  'aria-describedby'?: string
}

interface FieldProps extends ControlProps {
  label: string
  mistake?: string
  input(attributes: FieldInput): ReactNode
}

/** A labelled input, with room for a message. */
export const Field = forwardRef<HTMLDivElement, FieldProps>(function Field(
  { label, mistake, input, className, ...props },
  ref,
) {
  const id = useId()
  const mistakeId = `${id}mistake`
  return (
    <div {...props} ref={ref} className={classes('life-field', className)}>
      <label htmlFor={id}>{label}</label>
      {input(mistake ? { id, 'aria-invalid': true, 'aria-describedby': mistakeId } : { id })}
      <span id={mistakeId} className="life-mistake" aria-live="polite">
        {mistake}
      </span>
    </div>
  )
})

/** A key handler for Enter, which must not submit a form that the control happens to be in. */
export const onEnter =
  (action: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return
    event.preventDefault()
    action()
  }

/** The options of a `select`, from values and their labels. */
export const optionsOf = (choices: [value: string | number, label: string][]): ReactElement[] =>
  choices.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ))
