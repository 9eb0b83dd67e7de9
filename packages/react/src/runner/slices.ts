import type { Work } from '@engine/pattern'
import { nextTask } from './nextTask'

const SLICE_MS = 12

/** Watches long work, and may cancel it. */
export interface Monitor {
  report(fraction: number): void
  signal: AbortSignal
}

/** Does work without holding up its thread. */
export async function inSlices<Result>(
  work: Work<Result>,
  { report, signal }: Monitor,
): Promise<Result> {
  for (let deadline = performance.now() + SLICE_MS; ;) {
    const step = work.next()
    if (step.done) return step.value
    if (performance.now() < deadline) continue
    report(step.value)
    await nextTask()
    if (signal.aborted) throw signal.reason
    deadline = performance.now() + SLICE_MS
  }
}
