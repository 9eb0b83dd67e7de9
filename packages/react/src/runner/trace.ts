import { RepeatWatcher } from '@engine/analysis'
import { crop, type PatternData } from '@engine/pattern'
import type { Simulation, Viewport } from '@engine/steppers'
import { containsRect, gridRect } from '@engine/topology'
import {
  assumedAge,
  BORN,
  deadFor,
  DIED,
  LONGEST_TRAIL,
  OLDEST,
  quadsOf,
  sameViewport,
  wasAlive,
  type FrameRequest,
  type Trace,
} from './frame'

/** The past of a cell that has just come into view. */
const UNKNOWN = 253

export function sample({ stepper }: Simulation, viewport: Viewport): Uint8Array<ArrayBuffer> {
  const cells = new Uint8Array(viewport.columns * viewport.rows)
  if (cells.length > 0) stepper.sample(viewport, cells)
  return cells
}

/** Carries a trace on to the cells of a later generation, or of an edit at the same one. It uses up `known`. */
export function extendTrace(
  known: Trace | undefined,
  cells: Uint8Array,
  viewport: Viewport,
  generation: number,
): Trace {
  const last = known && known.generation <= generation ? known : undefined
  const elapsed = generation - (last?.generation ?? generation)
  const unmoved = last && sameViewport(last.viewport, viewport)
  const pasts = unmoved ? last.pasts : pastsIn(viewport, last)
  // It is indexed by 256 × state + past, so that a cell takes no branch. Dying states have no past.
  const next = new Uint8Array(256 * 256)
  for (let past = 0; past < 256; past++) {
    const alive = wasAlive(past)
    const older = Math.min(OLDEST, (past === BORN ? 1 : past) + elapsed)
    const dead = deadFor(past) + elapsed
    const fainter = past && dead <= LONGEST_TRAIL ? OLDEST + dead : 0
    next[past] = elapsed ? (alive ? DIED : fainter) : alive ? 0 : past
    next[256 + past] = elapsed ? (alive ? older : BORN) : alive ? past : 1
  }
  next[UNKNOWN] = 0
  next[256 + UNKNOWN] = assumedAge(generation)
  follow(cells, pasts, next)
  return {
    viewport,
    generation,
    pasts,
    depth: unmoved && elapsed <= 1 ? last.depth + elapsed : 0,
  }
}

/** The renderer has a loop like this one. Shared between two kinds of array, it takes twice as long. */
function follow(cells: Uint8Array, pasts: Uint8Array, next: Uint8Array): void {
  const [cellQuads, pastQuads] = [quadsOf(cells), quadsOf(pasts)]
  for (let index = 4 * cellQuads.length; index < cells.length; index++)
    pasts[index] = next[(cells[index] << 8) | pasts[index]]
  for (let at = 0; at < cellQuads.length; at++) {
    const cell = cellQuads[at]
    const past = pastQuads[at]
    const evens = ((cell & 0xff00ff) << 8) | (past & 0xff00ff)
    const odds = (cell & ~0xff00ff) | ((past >> 8) & 0xff00ff)
    pastQuads[at] =
      next[evens & 0xffff] |
      (next[odds & 0xffff] << 8) |
      (next[evens >>> 16] << 16) |
      (next[odds >>> 16] << 24)
  }
}

/** A trace's pasts, moved to line up with a new viewport. */
function pastsIn(to: Viewport, trace?: Trace): Trace['pasts'] {
  const pasts = new Uint8Array(to.columns * to.rows).fill(UNKNOWN)
  if (!trace) return pasts
  const from = trace.viewport
  const left = Math.max(from.x, to.x)
  const width = Math.min(from.x + from.columns, to.x + to.columns) - left
  const bottom = Math.min(from.y + from.rows, to.y + to.rows)
  for (let y = Math.max(from.y, to.y); y < bottom && width > 0; y++) {
    const start = (y - from.y) * from.columns + (left - from.x)
    pasts.set(trace.pasts.subarray(start, start + width), (y - to.y) * to.columns + (left - to.x))
  }
  return pasts
}

/**
 * Finds the true trace of a simulation's present. It runs a copy of each of the sources up to the
 * next, and follows the last generations one at a time. It yields each time that the deadline passes.
 */
export function* retrace(
  present: Simulation,
  sources: PatternData[],
  { viewport, depth }: FrameRequest,
  deadline: () => number,
): Generator<undefined, Trace | undefined> {
  const first = present.generation - depth
  let trace: Trace | undefined
  for (const [index, source] of sources.entries()) {
    const end = (sources[index + 1] ?? present).generation
    // Only the present rule's range is at hand.
    const range = source.rule === present.rule.name ? present.rule.range : Infinity
    const start = lightCone(source, viewport, range * (end - source.generation))
    const copy = present.fork(start)
    try {
      const watcher = new RepeatWatcher(copy, start)
      for (; ; watcher.advance(Math.max(1, first - copy.generation), deadline())) {
        const { generation } = copy
        if (generation >= first)
          trace = extendTrace(trace, sample(copy, viewport), viewport, generation)
        if (performance.now() >= deadline()) yield
        if (generation === end) break
      }
    } finally {
      copy.dispose()
    }
  }
  return trace && { ...trace, depth }
}

/** The cells that can reach the view in so many generations. So the cost follows the screen, not the pattern. */
function lightCone(
  pattern: PatternData,
  { x, y, columns, rows }: Viewport,
  reach: number,
): PatternData {
  const cone = { x: x - reach, y: y - reach, width: columns + 2 * reach, height: rows + 2 * reach }
  const meetsEdge = pattern.grid && !containsRect(gridRect(pattern.grid), cone)
  // A rule table may need its board, or give birth far from any cell.
  const whole = meetsEdge || pattern.ruleFile || !Number.isFinite(reach)
  return whole ? pattern : { ...pattern, tree: crop(pattern.tree, cone), grid: undefined }
}
