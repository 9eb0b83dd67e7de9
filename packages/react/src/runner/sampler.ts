import type { Simulation } from '@engine/steppers'

/** This many of a run's first generations are all counted, so an early peak is never missed. */
export const EXACT_GENERATIONS = 10_000
/** After those, each doubling of the run's length adds about this many samples. */
const SAMPLES_A_DOUBLING = 1000

export type Sample = [generation: number, population: number]

/** The samples of one slice of work. */
export interface Samples {
  samples: Sample[]
  /** The generation that the work got to. */
  reached: number
}

/** How far apart the samples are, so many generations into a run. Powers of two suit HashLife. */
export const strideAt = (elapsed: number): number =>
  elapsed < EXACT_GENERATIONS ? 1 : 2 ** Math.floor(Math.log2(elapsed / SAMPLES_A_DOUBLING))

/** Steps a run that began at `first` on towards `end`, until the time is up, and samples it on the way. */
export function takeSamples(
  simulation: Simulation,
  first: number,
  end: number,
  deadline = Infinity,
): Samples {
  const samples: Sample[] = []
  while (simulation.generation < end) {
    const elapsed = simulation.generation - first
    const stride = strideAt(elapsed)
    const due = simulation.generation + stride - (elapsed % stride)
    simulation.advance(Math.min(due, end) - simulation.generation, deadline)
    if (simulation.generation === due) samples.push([due, simulation.stepper.population()])
    if (performance.now() >= deadline) break
  }
  return { samples, reached: simulation.generation }
}
