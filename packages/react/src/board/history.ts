import type { PatternData } from '@engine/pattern/pattern'
import type { Rect } from '@engine/topology/rect'
import { bytesOf } from '@engine/pattern/tree'

/** All that undo brings back. The camera is not part of it. */
export interface Moment {
  pattern: PatternData
  /** The start of the run that led to `pattern`, and the furthest generation that it reached. */
  origin: PatternData
  end: number
  fills: boolean
  gridAsked: boolean
  selection: Rect | null
  /** Kept where it decided the size of the grid. */
  cellSize?: number
}

/** An allowance for the objects around a snapshot's arrays. */
const OVERHEAD_BYTES = 1024
const sizeOf = (pattern: PatternData): number => bytesOf(pattern.tree) + OVERHEAD_BYTES

/** Undo steps, and checkpoints of the present run, within one memory budget. */
export class History {
  readonly past: Moment[] = []
  readonly future: Moment[] = []
  private checkpoints: PatternData[] = []
  private checkpointsOrigin?: PatternData

  /** A budget of 0 turns history off. */
  constructor(private readonly budget: () => number) {}

  get enabled(): boolean {
    return this.budget() > 0
  }

  record(before: Moment): void {
    this.past.push(before)
    this.future.length = 0
    this.trim()
  }

  /** Completes an undo (from `past`) or a redo, which has left `present` behind. */
  travelled(from: 'past' | 'future', present: Moment): void {
    this[from].pop()
    this[from === 'past' ? 'future' : 'past'].push(present)
    this.trim()
  }

  addCheckpoint(origin: PatternData, pattern: PatternData): void {
    if (origin !== this.checkpointsOrigin) this.checkpoints = []
    this.checkpointsOrigin = origin
    if (pattern.generation <= (this.checkpoints.at(-1) ?? origin).generation) return
    this.checkpoints.push(pattern)
    this.trim()
  }

  /** Where a replay to the generation should begin. */
  checkpointFor(origin: PatternData, generation: number): PatternData {
    const known = origin === this.checkpointsOrigin ? this.checkpoints : []
    return known.findLast((checkpoint) => checkpoint.generation <= generation) ?? origin
  }

  /** Checkpoints may take half, and are thinned evenly. Of the steps, the furthest go first. */
  trim(): void {
    const total = (patterns: Iterable<PatternData>): number =>
      [...patterns].reduce((bytes, pattern) => bytes + sizeOf(pattern), 0)
    while (total(this.checkpoints) > this.budget() / 2) {
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 1)
    }
    let room = this.budget() - total(this.checkpoints)
    const counted = new Set(this.checkpoints)
    for (const steps of [this.future, this.past]) {
      let kept = 0
      for (; kept < steps.length; kept++) {
        const { pattern, origin } = steps[steps.length - 1 - kept]
        const size = total(new Set([pattern, origin].filter((part) => !counted.has(part))))
        if (size > room) break
        room -= size
        counted.add(pattern).add(origin)
      }
      steps.splice(0, steps.length - kept)
    }
  }
}
