import type { ReactElement } from 'react'
import { prefer, usePreferences } from '../preferences'
import { Choice } from './Choice'

export function ViewSelect(): ReactElement {
  return (
    <Choice
      className="view"
      label="View"
      value={usePreferences(({ view }) => view)}
      options={{ canvas: 'Canvas', checkboxes: 'Checkboxes' }}
      onChange={(view) => prefer({ view })}
    />
  )
}
