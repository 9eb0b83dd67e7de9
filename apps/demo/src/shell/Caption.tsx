import { PatternInfo, useBoard, useBoardState } from 'lifeboard'
import { Play, X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { openEntry } from '../panel/entries'
import { prefer, usePreferences } from '../preferences'
import { Button } from './Button'

/** What the pattern says of itself, or else a newcomer's welcome. */
export function Caption(): ReactNode {
  const described = useBoardState(({ about }) =>
    Boolean(about.name || about.author || about.comments.length),
  )
  const welcomed = usePreferences((preferences) => preferences.welcomed)
  if (!described) return !welcomed && <Welcome />
  return (
    <details className="caption about card" open>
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
  const dismiss = (): void => prefer({ welcomed: true })

  async function tryIt(): Promise<void> {
    dismiss()
    board.setInspecting(false)
    await openEntry(board, 'r-pentomino')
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
    </section>
  )
}
