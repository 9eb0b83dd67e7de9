import type { Simulation } from '@engine/steppers'

/** This many of a run's first generations are all counted, so an early peak is never missed. */
export const EXACT_GENERATIONS = 10_000
/** After those, each doubling of the run's length adds about this many samples. */
const SAMPLES_A_DOUBLING = 1000

export type Sample = [generation: number, population: number]

/** The samples of one slice of work. */
export interface Samples {
  samples: Sample[]
  /** The generation of the sample that comes next. */
  next: number
}

/** How far apart the samples are, so many generations into a run. Powers of two suit HashLife. */
export const strideAt = (elapsed: number): number =>
  elapsed < EXACT_GENERATIONS ? 1 : 2 ** Math.floor(Math.log2(elapsed / SAMPLES_A_DOUBLING))

/** Counts a run for itself, so that a chart owes nothing to which frames the board happened to show. */
export class Sampler {
  readonly #first: number
  #next: number

  constructor(private readonly simulation: Simulation) {
    this.#first = simulation.generation
    this.#next = this.#first + 1
  }

  /** Takes the samples that are due up to a generation, until the time is up. */
  take(end: number, deadline = Infinity): Samples {
    const { simulation } = this
    const samples: Sample[] = []
    while (this.#next <= end) {
      simulation.advance(this.#next - simulation.generation, deadline)
      if (simulation.generation < this.#next) break
      samples.push([this.#next, simulation.stepper.population()])
      const elapsed = this.#next - this.#first
      this.#next += strideAt(elapsed) - (elapsed % strideAt(elapsed))
      if (performance.now() >= deadline) break
    }
    return { samples, next: this.#next }
  }
}
