import type { Pattern } from '@engine/pattern'
import type { Board } from '../../board/board'
import type { Sample } from '../../runner/sampler'
import { createCounter } from './counter'

/** The least time between reports, which spares the page a redraw for each frame of a run. */
const REST_MS = 60

/** The population through a run, as far as it has been counted. */
export interface Count {
  samples: Sample[]
  /** Whether the counting has caught up with the board. */
  done: boolean
}

/** What is known before any counting, of a run that has reached `present`. */
export const countAtStart = ({ generation, population }: Pattern, present: number): Count => ({
  samples: [[generation, population]],
  done: present === generation,
})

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
    const { generation, population } = state
    const done = await counter.countTo(generation)
    if (signal.aborted) return
    const samples = counter.samples.filter(([at]) => at <= generation)
    // The present may fall between two samples.
    if (done && samples[samples.length - 1][0] < generation) samples.push([generation, population])
    report({ samples, done })
    if (done) await new Promise((resolve) => setTimeout(resolve, REST_MS))
    while (done && board.getState().generation === generation)
      await new Promise<void>((resolve) => (wake = resolve))
    state = board.getState()
  }
}
