import type { Pattern } from '@engine/pattern'
import type { Board } from '../../board/board'
import type { BoardState } from '../../board/core/store/state'
import { EXACT_GENERATIONS, type Sample } from '../../runner/sampler'
import { createCounter } from './counter'

/** The least time between reports, which spares the page a redraw for each frame of a run. */
const REST_MS = 60

/** The population through a run, as far as it has been counted. */
export interface Count {
  samples: Sample[]
  /** The generation on show. */
  present: number
  /** Whether the counting has caught up with the board. */
  done: boolean
}

export const countAtStart = ({ generation, population }: Pattern): Count => ({
  samples: [[generation, population]],
  present: generation,
  done: true,
})

/** A board that has gone back keeps on its chart what lies ahead, but not so much as would hide the present. */
const endOf = ({ runStart, generation, timeline }: BoardState): number =>
  Math.max(generation, Math.min(timeline.end, runStart.generation + EXACT_GENERATIONS))

/** Counts a run of the board, and reports as it goes, until the signal stops it. */
export async function followRun(
  board: Board,
  runStart: Pattern,
  report: (count: Count) => void,
  signal: AbortSignal,
): Promise<void> {
  const counter = createCounter(board, runStart, signal)
  let wake = (): void => {}
  signal.addEventListener(
    'abort',
    board.subscribe(() => wake()),
  )

  for (let state = board.getState(); !signal.aborted && state.runStart === runStart;) {
    const [{ generation, population }, end] = [state, endOf(state)]
    const done = await counter.countTo(end)
    if (signal.aborted) return
    const samples = counter.samples.filter(([at]) => at <= end)
    // The present may fall between two samples.
    if (done && samples[samples.length - 1][0] < end) samples.push([generation, population])
    report({ samples, present: generation, done })
    if (done) await new Promise((resolve) => setTimeout(resolve, REST_MS))
    const isCharted = (now: BoardState): boolean =>
      now.generation === generation && endOf(now) === end
    while (done && isCharted(board.getState()))
      await new Promise<void>((resolve) => (wake = resolve))
    state = board.getState()
  }
}
