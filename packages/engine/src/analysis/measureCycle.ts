import { sameCells } from '../pattern/compare'
import type { PatternData } from '../pattern/pattern'
import type { Simulation } from '../steppers/simulation'

/** How a board came to repeat itself. */
export interface Settlement {
  /** Later releases may add kinds. */
  readonly kind: 'extinct' | 'still' | 'periodic'
  /** Generations from one repeat to the next: 1 unless the kind is 'periodic'. */
  readonly period: number
  /** The first generation of the cycle. */
  readonly since: number
}

export const LONGEST_PERIOD = 4096
const FIRST_STRIDE = 256

/**
 * Measures the cycle of a simulation that has the cells it had `distance` generations ago, on copies.
 * `checkpoints` are earlier cells of its run, its start among them. It yields each time that the
 * deadline passes, and gives null for a period that is too long.
 */
export function* measureCycle(
  model: Simulation,
  distance: number,
  checkpoints: PatternData[],
  deadline: () => number,
): Generator<void, Settlement | null> {
  function* after(cells: PatternData, generations: number): Generator<void, PatternData> {
    if (!generations) return cells
    if (performance.now() >= deadline()) yield
    const replay = model.fork(cells)
    for (const end = cells.generation + generations; replay.generation < end;) {
      replay.advance(end - replay.generation, deadline())
      if (performance.now() >= deadline()) yield
    }
    const later = replay.snapshot()
    replay.dispose()
    return later
  }

  const present = model.snapshot()
  const { population } = present.tree
  // Under a rule that alternates, the same cells have another future at the other parity.
  const unit = model.rule.alternates && population ? 2 : 1
  let period = unit
  for (let cells = present; period < distance; period += unit) {
    if (period > LONGEST_PERIOD) return null
    if (distance % period) continue
    cells = yield* after(cells, present.generation + period - cells.generation)
    if (sameCells(present.tree, cells.tree)) break
  }

  function* repeats(cells: PatternData): Generator<void, boolean> {
    return sameCells(cells.tree, (yield* after(cells, period)).tree)
  }

  let since = present.generation - distance
  for (let before of checkpoints.toSorted((a, b) => b.generation - a.generation)) {
    if (before.generation >= since) continue
    if (yield* repeats(before)) {
      since = before.generation
      continue
    }
    // Strides double until one lands in the cycle, and then bisect, so a cycle that began ages ago costs no more.
    for (let stride = FIRST_STRIDE; before.generation + 1 < since; stride *= 2) {
      const gap = since - before.generation
      const cells = yield* after(before, Math.min(stride, Math.floor(gap / 2)))
      if (yield* repeats(cells)) since = cells.generation
      else before = cells
    }
    break
  }
  // Under a rule that alternates, cells that neither half changes are still.
  if (
    period === unit &&
    unit > 1 &&
    !model.rule.hasB0 &&
    sameCells(present.tree, (yield* after(present, 1)).tree)
  )
    period = 1
  return { kind: period > 1 ? 'periodic' : population ? 'still' : 'extinct', period, since }
}
