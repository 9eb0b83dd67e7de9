import { EditButton, LifeBoard, LifeProvider, useCreateBoard } from 'lifeboard'
import { useEffect, type ReactElement } from 'react'

/** Node renders this, and the browser hydrates it. */
export function App(): ReactElement {
  const board = useCreateBoard({ pattern: 'bo$2bo$3o!', columns: 16, rows: 16 })
  useEffect(() => void Object.assign(window, { board }), [board])
  return (
    <LifeProvider board={board}>
      <LifeBoard style={{ width: 320 }} />
      <EditButton action="copy" />
      <EditButton action="cut" />
    </LifeProvider>
  )
}
