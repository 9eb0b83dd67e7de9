/**
 * Work that may take long. It often yields the share that is done, from 0 to 1, so that a caller
 * can show progress, give other work a turn, or drop it.
 */
export type Work<Result> = Generator<number, Result, void>

/** Does all of the work now. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}

/** The work as one stage of something longer, whose share done goes from `from` to `to` meanwhile. */
export function* stage<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    yield from + (to - from) * step.value
  }
}
