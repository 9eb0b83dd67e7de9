import { PatternInfo, useBoard, useBoardState } from 'lifeboard'
import { catalog, type CatalogEntry } from 'lifeboard/catalog'
import { Play, X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useKeeping } from '../keep/keeping'
import { useOpener } from '../services'
import { patternOf } from '../panel/entries'
import { prefer, usePreferences } from '../preferences'
import { useUi } from '../ui'
import { Button } from './Button'
import { useIsPhone } from './layout'

const FIVE_CELLS = catalog.find(({ id }) => id === 'r-pentomino') as CatalogEntry

/** What the pattern says of itself, or else a newcomer's welcome. */
export function Caption(): ReactNode {
  const described = useBoardState(({ about }) =>
    Boolean(about.name || about.author || about.comments.length),
  )
  const welcomed = usePreferences((preferences) => preferences.welcomed)
  const fromLink = useUi((ui) => ui.fromLink)
  // A phone has no room for it beside a board that is in use.
  const [phone, inUse] = [useIsPhone(), useKeeping(({ status }) => status !== 'untouched')]
  if (!described) return !welcomed && !fromLink && !(phone && inUse) && <Welcome />
  return (
    <details className="caption about card" open={!phone}>
      <summary>About this pattern</summary>
      <PatternInfo role="group" aria-label="Name and comments" tabIndex={0} />
    </details>
  )
}

export function Rules(): ReactElement {
  return (
    <ol className="rules">
      <li>A cell with fewer than 2 neighbours dies.</li>
      <li>A cell with 2 or 3 neighbours lives on.</li>
      <li>A cell with more than 3 neighbours dies.</li>
      <li>In a gap with exactly 3, a cell is born.</li>
    </ol>
  )
}

function Welcome(): ReactElement {
  const board = useBoard()
  const opener = useOpener()
  const dismiss = (): void => prefer({ welcomed: true })

  async function tryIt(): Promise<void> {
    dismiss()
    await opener.open(patternOf(FIVE_CELLS))
    board.play()
  }

  return (
    <section className="caption welcome card" aria-label="Welcome">
      <div className="title">
        <h2>Life has four rules</h2>
        <Button className="quiet" aria-label="Close the welcome" action={dismiss}>
          <X />
        </Button>
      </div>
      <Rules />
      <Button action={tryIt}>
        <Play /> See what five cells can do
      </Button>
      <p className="hint">New to Life? Analyse has a short lesson.</p>
    </section>
  )
}
