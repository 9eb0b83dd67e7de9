import { sameCells } from '../pattern/compare'
import type { PatternData } from '../pattern/pattern'
import type { Simulation } from '../steppers/simulation'

/**
 * Finds the first generation from `start` on whose cells return after `period`.
 * Generation `inCycle` is known to be one such. It yields each time that the deadline passes.
 *
 * Strides double until one lands in the cycle, and then bisect. So the cost follows how late the
 * cycle begins, and not how long it has gone on.
 */
export function* firstRepeat(
  model: Simulation,
  start: PatternData,
  inCycle: number,
  period: number,
  deadline: () => number,
): Generator<void, number> {
  function* runTo(replay: Simulation, generation: number): Generator<void, PatternData> {
    while (replay.generation < generation) {
      if (performance.now() >= deadline()) yield
      replay.advance(generation - replay.generation, deadline())
    }
    return replay.snapshot()
  }

  let base = start
  let [low, high] = [start.generation, inCycle]
  for (let stride = 1; low < high; stride *= 2) {
    const middle = low + Math.min(stride - 1, Math.floor((high - low) / 2))
    const replay = model.fork(base)
    const cells = yield* runTo(replay, middle)
    const later = yield* runTo(replay, middle + period)
    replay.dispose()
    if (sameCells(cells.tree, later.tree)) high = middle
    else [low, base] = [middle + 1, cells]
  }
  return low
}
