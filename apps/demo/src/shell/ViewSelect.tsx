import type { ReactElement } from 'react'
import { setUi, useUi } from '../ui'
import { Choice } from './Choice'

export function ViewSelect(): ReactElement {
  return (
    <Choice
      label="View"
      value={useUi((ui) => ui.view)}
      options={{ canvas: 'Canvas', checkboxes: 'Checkboxes' }}
      onChange={(view) => setUi({ view })}
    />
  )
}
