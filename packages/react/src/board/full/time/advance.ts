import { WORKER_SLICE_MS } from '../../../runner/driver'
import { NO_VIEW, type Frame } from '../../../runner/frame'
import { nextTask } from '../../../runner/nextTask'
import { refresh, show } from '../../core/frames'
import type { Full } from '../full'

/** A jump shorter than this shows no progress, and is never cut short. */
const LONG_JUMP_MS = 40
/** Drawing the generations on the way takes at most this share of a jump's time. */
const SHOWING_SHARE = 1 / 10
/** Checkpoints are left this far before a target, so that the next step back, or a retrace, is short. */
const CHECKPOINT_DISTANCES = [4096, 256, 16]

/** Brings the board to a generation, and says if it arrived. A long move ends early once `shouldEnd` is true. */
export type Move = (full: Full, target: number, shouldEnd: () => boolean) => Promise<boolean>

/** Steps the runner in slices, with progress. Gives the target's frame, unless it is cut short. */
export function advance(
  full: Full,
  { from, target, shown }: { from: number; target: number; shown: boolean },
  shouldEnd: () => boolean,
): Promise<Frame | undefined> {
  const { tasks, view, driver } = full
  const distances = !shown || view.request().depth ? CHECKPOINT_DISTANCES : []
  return tasks.monitor('jump', async ({ report }) => {
    const began = performance.now()
    for (let [generation, showAt] = [from, began]; ;) {
      await driver.upkeep()
      const stop = target - (distances.find((distance) => target - distance > generation) ?? 0)
      const asked = performance.now()
      const skipped = shown && asked < showAt
      const request = shown && !skipped ? view.request() : NO_VIEW
      const frame = await driver.advance(stop - generation, WORKER_SLICE_MS, request)
      generation = frame.generation
      if (generation === target) return skipped ? driver.frame(view.request()) : frame
      if (performance.now() - began > LONG_JUMP_MS) {
        report((generation - from) / (target - from))
        if (request !== NO_VIEW) await show(full, frame)
        if (shouldEnd()) return void (skipped && (await refresh(full)))
      }
      if (!skipped) showAt = asked + (performance.now() - asked - frame.workMs) / SHOWING_SHARE
      if (generation === stop) await driver.save()
      else if (!driver.inWorker) await nextTask()
    }
  })
}
