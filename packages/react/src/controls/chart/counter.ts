import { mayHavePastes } from '@engine/formats'
import { unwrapPattern, type Pattern, type PatternData } from '@engine/pattern'
import type { Board } from '../../board/board'
import { insidesOf } from '../../board/createBoard'
import { borrowRunner, loadFormats } from '../../load'
import type { Connection } from '../../runner/connection'
import { MAIN_THREAD_SLICE_MS, WORKER_SLICE_MS, type Pastes } from '../../runner/driver'
import { NO_VIEW } from '../../runner/frame'
import { nextTask } from '../../runner/nextTask'
import type { Sample } from '../../runner/sampler'

/** How long the counting goes on before the chart shows what there is so far. */
const SPELL_MS = 100

/** Replays a run in a worker of its own, so that a chart owes nothing to which frames the board happened to show. */
export interface Counter {
  readonly samples: readonly Sample[]
  /** Counts for a short while, and says whether it got to a generation. */
  countTo(end: number): Promise<boolean>
}

/** The worker starts when there is something to count, and ends at the signal. */
export function createCounter(board: Board, runStart: Pattern, signal: AbortSignal): Counter {
  const [{ host, rules }, start] = [insidesOf(board), unwrapPattern(runStart)]
  const samples: Sample[] = [[start.generation, runStart.population]]
  let reached = start.generation
  let runner: Connection
  let pastes: Pastes | undefined

  async function connect(): Promise<void> {
    if (mayHavePastes(start)) pastes = (await loadFormats()).laterPastes(start, rules.families)
    runner = await borrowRunner('job', {})
    if (signal.aborted) return runner.close()
    signal.addEventListener('abort', runner.close)
    await open(start)
  }

  async function open(cells: PatternData): Promise<void> {
    const { memoryLimit } = host.options
    await runner.call('open', { cells, start: cells }, { memoryLimit }, NO_VIEW)
  }

  async function countSlice(end: number): Promise<void> {
    const pasteAt = pastes?.after(reached) ?? Infinity
    const sliceMs = runner.inWorker ? WORKER_SLICE_MS : MAIN_THREAD_SLICE_MS
    const slice = await runner.call(
      'takeSamples',
      start.generation,
      Math.min(end, pasteAt),
      sliceMs,
    )
    for (const sample of slice.samples) samples.push(sample)
    reached = slice.reached
    if (!pastes || reached < pasteAt) return
    const cells = pastes.into(await runner.call('snapshot'))
    if (samples.at(-1)?.[0] === reached) samples.splice(-1, 1, [reached, cells.tree.population])
    await open(cells)
  }

  return {
    samples,
    async countTo(end) {
      if (reached < end && !runner) await connect()
      const deadline = performance.now() + SPELL_MS
      while (reached < end && !signal.aborted && performance.now() < deadline) {
        await countSlice(end)
        await nextTask()
      }
      return reached >= end
    },
  }
}
