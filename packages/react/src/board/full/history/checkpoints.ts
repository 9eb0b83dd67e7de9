import { bytesOf, type PatternData } from '@engine/pattern'

const MAX_RUNS = 4
const MAX_IN_A_RUN = 48
/** An allowance for the objects around a snapshot's arrays. */
const OVERHEAD_BYTES = 1024

export const sizeOf = (cells: PatternData): number => bytesOf(cells.tree) + OVERHEAD_BYTES

/** Snapshots from which a replay can begin: dense near the present, and ever sparser away from it. */
export class Checkpoints {
  bytes = 0
  /** The generation of the latest checkpoint. */
  #present = 0
  /** In rising order, for the start of each recent run. The latest run is last. */
  readonly #runs = new Map<PatternData, PatternData[]>()

  constructor(private readonly budget: () => number) {}

  /** The latest known cells of a run, at or before a generation. */
  before(start: PatternData, generation: number): PatternData {
    return this.#runs.get(start)?.findLast((cells) => cells.generation <= generation) ?? start
  }

  /** Call `trim` afterwards. */
  add(start: PatternData, cells: PatternData): void {
    const previous = this.before(start, cells.generation)
    if (previous.generation === cells.generation) return
    const run = this.#runs.get(start) ?? []
    run.splice(run.indexOf(previous) + 1, 0, cells)
    this.bytes += sizeOf(cells)
    this.#runs.delete(start)
    this.#runs.set(start, run)
    this.#present = cells.generation
  }

  /** Older runs go first, and then whichever checkpoint leaves the least gap for its distance from the present. */
  trim(): void {
    for (const [start, run] of this.#runs) {
      const loss = ({ generation }: PatternData, at: number): number =>
        ((run[at + 1] ?? run[at]).generation - (run[at - 1] ?? start).generation) /
        Math.abs(generation - this.#present)
      const crowded = (): boolean =>
        this.bytes > this.budget() || run.length > MAX_IN_A_RUN || this.#runs.size > MAX_RUNS
      while (run.length > 0 && crowded()) {
        const losses = run.map(loss)
        this.bytes -= sizeOf(run.splice(losses.indexOf(Math.min(...losses)), 1)[0])
      }
      if (run.length === 0) this.#runs.delete(start)
    }
  }
}
