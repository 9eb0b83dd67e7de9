import type { PatternData } from '@engine/pattern'
import { OLDEST, type Frame } from '../../../runner/frame'
import { nextTask } from '../../../runner/nextTask'
import type { Core } from '../../core/core'
import type { Document } from '../../core/document/document'
import { show } from '../../core/frames'
import { sizeOf, type Checkpoints } from './checkpoints'

/** About how many bytes of earlier cells a document keeps, for finding ages. */
const PAST_BYTES = 2 ** 20

/** Whether some of a frame's ages are guessed. */
export const needsRetrace = ({ trace, depth, generation }: Frame): boolean =>
  trace !== undefined && trace.depth < Math.min(depth, generation)

/** Looks back along a run, to begin replays and to find each cell's true age. */
export class Recall {
  constructor(
    private readonly core: Core,
    private readonly checkpoints: Checkpoints,
  ) {
    core.store.subscribe(() => this.#guessedFrame && core.queue.background(this.#retrace))
  }

  /** Where to begin a replay that ends at a generation, and has the past that its colours need. */
  checkpointFor(generation: number, start = this.core.document().start): PatternData {
    return this.checkpoints.before(start, generation - this.core.view.request().depth)
  }

  /** The earlier cells that an edit in mid-run must keep, so that ages can be found again. One for each generation. */
  pastAt(cells: PatternData, document = this.core.document()): PatternData[] {
    return this.#sourcesSince(cells.generation - OLDEST, document)
      .filter(({ generation }, index) => index === 0 || generation < cells.generation)
      .slice(-Math.ceil(PAST_BYTES / sizeOf(cells)))
  }

  /** The frame with its true colours, if one more slice of work finds them. */
  async retraced(frame: Frame): Promise<Frame> {
    if (!needsRetrace(frame)) return frame
    const { viewport, depth, generation } = frame
    const sources = this.#sourcesSince(generation - depth, this.core.document())
    // Colours are not worth an error, and a runner that dies reports that itself.
    const givenUp = { ...frame, depth: 0 }
    return (
      (await this.core.driver.retrace(sources, { viewport, depth }).catch(() => givenUp)) ?? frame
    )
  }

  /** The last known cells at or before a generation, and those of each change after it. */
  #sourcesSince(generation: number, { start, past = [] }: Document): PatternData[] {
    const all = [...past, this.checkpoints.before(start, generation)]
    return all.filter((_, index) => !(all[index + 1]?.generation <= generation))
  }

  /** The frame on show, if it is worth a retrace. A running board would have moved on. */
  get #guessedFrame(): Frame | null {
    const { store, host } = this.core
    const frame = store.frame()
    return frame && needsRetrace(frame) && !store.getState().running && !host.disposed
      ? frame
      : null
  }

  /** Finds the true colours a slice at a time, between commands. */
  readonly #retrace = async (): Promise<void> => {
    const frame = this.#guessedFrame
    if (!frame) return
    const better = await this.retraced(frame)
    if (better !== frame) return show(this.core, better)
    await nextTask()
    this.core.queue.background(this.#retrace)
  }
}
