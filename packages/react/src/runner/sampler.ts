import type { Universe } from 'lifeboard/engine'

export const MAX_SAMPLES = 10_000

/** A run's population at every `stride`th generation, and at the last one reached. */
export interface Samples {
  generations: number[]
  populations: number[]
  stride: number
}

/** Counts a run for itself, so that the chart owes nothing to which frames the board happened to show. */
export class Sampler {
  private readonly first: number
  samples: Samples

  constructor(private readonly universe: Universe) {
    const { generation, population } = universe
    this.first = generation
    this.samples = { generations: [generation], populations: [population], stride: 1 }
  }

  /** Samples up to a generation, until the time is up. Says whether it got there. */
  advance(end: number, deadline = Infinity): boolean {
    const { universe, first } = this
    if (universe.generation >= end) return true
    // Powers of two suit HashLife, and each longer stride keeps half of the samples.
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2((end - first) / MAX_SAMPLES)))
    const onStride = (_: number, at: number): boolean =>
      (this.samples.generations[at] - first) % stride === 0
    const [generations, populations] = [
      this.samples.generations.filter(onStride),
      this.samples.populations.filter(onStride),
    ]
    this.samples = { generations, populations, stride }
    do {
      universe.step(
        Math.min(end - universe.generation, stride - ((universe.generation - first) % stride)),
      )
      generations.push(universe.generation)
      populations.push(universe.population)
    } while (universe.generation < end && performance.now() < deadline)
    return universe.generation === end
  }
}
