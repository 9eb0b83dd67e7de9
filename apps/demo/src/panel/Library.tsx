import { PatternLibrary } from 'lifeboard'
import type { ReactElement } from 'react'
import { useOpener } from '../services'

export function Library(): ReactElement {
  const opener = useOpener()
  return (
    <PatternLibrary onPlace={() => opener.uncover()} open={(pattern) => opener.open(pattern)} />
  )
}
