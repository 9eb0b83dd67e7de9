import type { PatternData } from '@engine/pattern'
import { grown, type Rect } from '@engine/topology'
import type { Board } from '../../board/board'
import { clamp, visibleRect } from '../../board/core/camera/camera'
import type { BoardState } from '../../board/core/store/state'
import { insidesOf } from '../../board/createBoard'
import { borrowRunner } from '../../load'
import type { Connection } from '../../runner/connection'
import { toLifeError } from '../../runner/toLifeError'
import { afterChange, afterFinding, CALM_GENERATIONS, type Finding, type Track } from './tracks'

/** With fewer pixels a cell, a name would dwarf its object. */
export const MIN_ZOOM = 3
/** Copying more cells than this would make a running board stutter. */
const MOST_CELLS_RUNNING = 200_000
/** Objects this many cells out of view are named before they come into it. */
const MARGIN = 16
/** The least time between findings. While the board runs, the worker also rests for as long as it worked. */
const REST_MS = 200
const LONGEST_REST_MS = 2000

export type Named = readonly Track['sighting'][]

const isInReach = ({ camera, running, population }: BoardState): boolean =>
  camera.zoom >= MIN_ZOOM && population > 0 && !(running && population > MOST_CELLS_RUNNING)

/** Follows the settled objects near the view, and reports each change, until the signal stops it. */
export async function watchObjects(
  board: Board,
  report: (named: Named) => void,
  signal: AbortSignal,
): Promise<void> {
  const { store, view, inTurn } = insidesOf(board)
  let tracks: readonly Track[] = []
  let named: Named = []
  let runner: Promise<Connection> | undefined
  let wake = (): void => {}

  function show(next: readonly Track[]): void {
    if (next === tracks) return
    tracks = next
    const now = tracks.filter((track) => track.named).map((track) => track.sighting)
    if (now.length !== named.length || now.some((each, at) => each !== named[at]))
      report((named = now))
  }

  function release(): void {
    runner?.then(({ close }) => close()).catch(() => {})
    runner = undefined
  }

  /** The board's turn lasts only as long as the copy. */
  const snapshot = (): Promise<[cells: PatternData, revision: number]> =>
    new Promise((resolve, reject) =>
      inTurn('upkeep', ({ driver }) =>
        driver.save().then((cells) => resolve([cells, store.getState().revision]), reject),
      ),
    )

  const nearView = (): Rect => grown(visibleRect(store.getState().camera, view.size), MARGIN)

  /** Undefined if the cells were changed meanwhile. */
  async function find(): Promise<Finding | undefined> {
    const region = nearView()
    const { call } = await (runner ??= borrowRunner('job', {}))
    const [cells, revision] = await snapshot()
    const objects = await call('settledObjects', cells, region, CALM_GENERATIONS).catch((error) => {
      if (toLifeError(error).code.startsWith('unsupported')) return []
      throw error
    })
    if (revision !== store.getState().revision) return undefined
    return { objects, generation: cells.generation }
  }

  /** All that a finding depends on. */
  function question(): string {
    const state = store.getState()
    return JSON.stringify([state.revision, state.generation, isInReach(state), nearView()])
  }

  const unsubscribe = store.subscribe((now, before) => {
    show(afterChange(tracks, now, before))
    wake()
  })
  signal.addEventListener('abort', () => (unsubscribe(), release(), wake()))

  while (!signal.aborted) {
    const [asked, began] = [question(), performance.now()]
    try {
      const finding = isInReach(store.getState()) && (await find())
      if (signal.aborted) return
      if (finding !== undefined)
        show(finding ? afterFinding(tracks, finding, store.getState()) : [])
    } catch {
      // A worker that died or never came costs only the labels, and the next change tries another.
      release()
      show([])
    }
    const worked = store.getState().running ? performance.now() - began : 0
    await new Promise((resolve) => setTimeout(resolve, clamp(worked, REST_MS, LONGEST_REST_MS)))
    while (!signal.aborted && question() === asked)
      await new Promise<void>((resolve) => (wake = resolve))
  }
}
