import { useId, type ReactElement } from 'react'

interface ChoiceProps<Value extends string> {
  className?: string
  label: string
  value: Value
  options: Record<Value, string>
  onChange(value: Value): void
}

/** A labelled list box that looks like the library's own. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactElement {
  const { className = '', label, value, options, onChange } = props
  const id = useId()
  return (
    <div className={`life-field ${className}`}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {Object.entries<string>(options).map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </div>
  )
}
