import type { PatternData } from '../../pattern/pattern'
import type { Simulation } from '../../steppers/simulation'
import type { Ash } from './ash'

/** The age at the first checkpoint, how many times older the run is at each next one, and how many are kept. */
const CHECKPOINTS = { first: 1500, spacing: 1.5, kept: 3 }

/** The same as `run.snapshot()`, but quicker, given an earlier one. */
export const snapshotOf = (
  { stepper, generation }: Simulation,
  earlier: PatternData,
): PatternData => ({
  ...earlier,
  generation,
  tree: stepper.snapshot(),
})

/** What is kept of a run, to tell when to look at it and to make its replay short. */
export class Log {
  readonly start: PatternData
  /** The latest sample, and how many in a row before it were the same. */
  population = -1
  steadyFor = 0
  readonly #samples: { generation: number; population: number }[] = []
  #checkpoints: PatternData[] = []
  #checkpointAt = CHECKPOINTS.first

  constructor(private readonly run: Simulation) {
    this.start = run.snapshot()
    this.sample()
  }

  /** How many generations the run has gone since the start. */
  get age(): number {
    return this.run.generation - this.start.generation
  }

  /** Notes the population, and now and then the cells. */
  sample(): void {
    const { run, age } = this
    const population = run.stepper.population()
    this.steadyFor = population === this.population ? this.steadyFor + 1 : 0
    this.population = population
    this.#samples.push({ generation: run.generation, population })
    if (age < this.#checkpointAt) return
    this.#checkpointAt = CHECKPOINTS.spacing * age
    this.#checkpoints = [...this.#checkpoints, run.snapshot()].slice(-CHECKPOINTS.kept)
  }

  /** Whether the population has risen at each of the last few samples, as a gun's does. */
  get isGrowing(): boolean {
    const recent = this.#samples.slice(-6).map(({ population }) => population)
    return recent.every((population, index) => index === 0 || population > recent[index - 1])
  }

  checkpointBy(generation: number): PatternData {
    return this.#checkpoints.findLast((each) => each.generation <= generation) ?? this.start
  }

  /** The earliest generation from which the populations could be those of the ash. */
  earliestFor(ash: Ash): number {
    const unsettled = this.#samples.findLast(({ generation, population }, index) => {
      const next = this.#samples[index + 1]
      return (
        next && next.population !== population && ash.repeatsAfter(next.generation - generation)
      )
    })
    return unsettled ? unsettled.generation + 1 : this.start.generation
  }
}
