import { unwrapPattern, type Pattern } from '@engine/pattern'
import type { Grid, Rect } from '@engine/topology'
import { useEffect, useRef } from 'react'
import { reachesRound } from '../board/core/document/regions'
import { useBoard } from '../components/hooks'
import type { Sighting } from '../components/objects/sighting'
import { spotlightOf, type Spotlight } from '../components/objects/spotlight'
import { borrowRunner } from '../load'

/** On a phone the census may cover the board, so a chosen row's marks outlast it for this long. */
const LINGER_MS = 5000

/** What was analysed. */
export interface Subject {
  cells: Pattern
  revision: number
  generation: number
  selection: Rect | null
  grid: Grid | null
}

/** Finds where the objects of a census lie, so many generations on. */
async function locate(subject: Subject, later: number, signal: AbortSignal): Promise<Sighting[]> {
  const { cells, selection, grid } = subject
  // As in the census itself, a selection keeps the grid only if it reaches round the board.
  const keepsGrid = grid && (!selection || reachesRound(selection, grid))
  const { call, close } = await borrowRunner('job', {})
  signal.addEventListener('abort', close)
  try {
    signal.throwIfAborted()
    const start = { ...unwrapPattern(cells), ...(keepsGrid && { grid }) }
    const objects = await call('objectsAfter', start, later)
    return objects.map((object) => ({ object, generation: subject.generation + later }))
  } finally {
    signal.removeEventListener('abort', close)
    close()
  }
}

/** Has `<ObjectLabels>` mark the objects with an apgcode. They are looked for when first asked for, and only once. */
export function useSpotlight(subject: Subject, later: number, apgcode?: string | null): void {
  const board = useBoard()
  const search = useRef<{ stop: AbortController; found?: Promise<Sighting[]> }>(undefined)
  const shown = useRef<Spotlight>(null)

  useEffect(() => {
    const [stop, spotlight] = [new AbortController(), spotlightOf(board)]
    search.current = { stop }
    return () => {
      stop.abort()
      const last = shown.current
      const end = (): unknown => spotlight.getState() === last && spotlight.setState(null, true)
      if (last) setTimeout(end, LINGER_MS)
    }
  }, [board, subject, later])

  useEffect(() => {
    const show = (next: Spotlight): void =>
      spotlightOf(board).setState((shown.current = next), true)
    show(null)
    if (apgcode === undefined || !search.current) return
    let wanted = true
    search.current.found ??= locate(subject, later, search.current.stop.signal)
    search.current.found.then(
      (all) => {
        const sightings = all.filter(({ object }) => object.apgcode === apgcode)
        if (wanted) show({ sightings, revision: subject.revision })
      },
      (error) => wanted && board.report(error),
    )
    return () => void (wanted = false)
  }, [board, subject, later, apgcode])
}
