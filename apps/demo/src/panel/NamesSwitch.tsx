import { Tags } from 'lucide-react'
import type { ReactNode } from 'react'
import { prefer, useIsCanvas, usePreferences } from '../preferences'
import { Button } from '../shell/Button'

/** Turns the names of the board's objects on and off. Checkboxes have no room for them. */
export function NamesSwitch(): ReactNode {
  const on = usePreferences(({ objectNames }) => objectNames)
  if (!useIsCanvas()) return null
  return (
    <Button aria-pressed={on} action={() => prefer({ objectNames: !on })}>
      <Tags />
      Name objects on the board
    </Button>
  )
}
