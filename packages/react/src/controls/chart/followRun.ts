import { unwrapPattern, type Pattern } from '@engine/pattern'
import type { Board } from '../../board/board'
import { insidesOf } from '../../board/createBoard'
import type { BoardState } from '../../board/core/store/state'
import { borrowRunner } from '../../load'
import type { Connection } from '../../runner/connection'
import { MAIN_THREAD_SLICE_MS } from '../../runner/driver'
import { EXACT_GENERATIONS, type Sample } from '../../runner/sampler'

const WORKER_SLICE_MS = 100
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

/** Counts a run of the board in a worker of its own, and reports as it goes, until the signal stops it. */
export async function followRun(
  board: Board,
  runStart: Pattern,
  report: (count: Count) => void,
  signal: AbortSignal,
): Promise<void> {
  const counted = countAtStart(runStart).samples
  let next = runStart.generation + 1
  let runner: Connection | undefined
  let wake = (): void => {}
  const unsubscribe = board.subscribe(() => wake())
  signal.addEventListener('abort', () => (unsubscribe(), runner?.close()))

  async function countTo(end: number): Promise<void> {
    if (!runner) {
      runner = await borrowRunner('job', {})
      if (signal.aborted) return runner.close()
      const { memoryLimit } = insidesOf(board).host.options
      await runner.call('startSamples', unwrapPattern(runStart), { memoryLimit })
    }
    const sliceMs = runner.inWorker ? WORKER_SLICE_MS : MAIN_THREAD_SLICE_MS
    const slice = await runner.call('takeSamples', end, sliceMs)
    for (const sample of slice.samples) counted.push(sample)
    next = slice.next
  }

  for (let state = board.getState(); !signal.aborted && state.runStart === runStart;) {
    const [{ generation, population }, end] = [state, endOf(state)]
    if (next <= end) await countTo(end)
    if (signal.aborted) return
    const [samples, done] = [counted.filter(([at]) => at <= end), next > end]
    // The present may fall between two samples.
    if (done && samples[samples.length - 1][0] < end) samples.push([generation, population])
    report({ samples, present: generation, done })
    await new Promise((resolve) => setTimeout(resolve, done ? REST_MS : 0))
    const isCharted = (now: BoardState): boolean =>
      now.generation === generation && endOf(now) === end
    while (done && isCharted(board.getState()))
      await new Promise<void>((resolve) => (wake = resolve))
    state = board.getState()
  }
}
