import { WORKER_SLICE_MS } from '../../runner/driver'
import { NO_VIEW, type Frame } from '../../runner/frame'
import { nextTask } from '../../runner/nextTask'
import type { WorkingParts } from './parts'

/** A jump shorter than this shows no progress, and is never cut short. */
const LONG_JUMP_MS = 40
/** Showing a jump's way takes at most this share of its time. */
const SHOWING_SHARE = 1 / 10
/** Checkpoints are left this far before a target, so that the next step back, or a retrace, is short. */
const CHECKPOINT_DISTANCES = [4096, 256, 16]

/** Brings the board to a generation, unless it is long about it and `shouldEnd`. Says if it arrived. */
export type Move = (
  parts: WorkingParts,
  target: number,
  shouldEnd: () => boolean,
) => Promise<boolean>

/** Steps the runner in slices, with progress. Gives the target's frame, unless it is cut short. */
export function advance(
  { tasks, view, screen, player: { driver } }: WorkingParts,
  { from, target, shown }: { from: number; target: number; shown: boolean },
  shouldEnd: () => boolean,
): Promise<Frame | undefined> {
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
        if (request !== NO_VIEW) await screen.show(frame)
        if (shouldEnd()) return void (skipped && (await screen.refresh()))
      }
      if (!skipped) showAt = asked + (performance.now() - asked - frame.workMs) / SHOWING_SHARE
      if (generation === stop) await driver.save()
      else if (!driver.inWorker) await nextTask()
    }
  })
}
