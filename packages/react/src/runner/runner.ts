import { RepeatWatcher, type Settlement } from '@engine/analysis'
import type { PatternData } from '@engine/pattern'
import { Simulation, type StepperFactory, type TuningOptions } from '@engine/steppers'
import type { Frame, FrameRequest } from './frame'

/** A generation of a run, with what is already known of it. */
export interface Position {
  cells: PatternData
  /** The start of the run, before which nothing is known. */
  start: PatternData
  settled?: Settlement
}

/**
 * Holds a board's universe, on either thread. It takes and returns only plain data, and has no
 * timers: the board decides when to work, and for how long.
 */
export class Runner {
  protected simulation!: Simulation
  /** Whether even a frame with no view has its population, by which the driver weighs the work. */
  protected countsUnseen = true
  #watcher!: RepeatWatcher

  constructor(protected readonly createStepper: StepperFactory) {}

  /** Replaces the universe, unless that fails. */
  open({ cells, start, settled }: Position, tuning: TuningOptions, request: FrameRequest): Frame {
    const simulation = new Simulation(cells, this.createStepper, tuning)
    this.close()
    this.simulation = simulation
    this.#watcher = new RepeatWatcher(simulation, start)
    this.#watcher.settled = settled ?? null
    this.#watcher.remember(cells)
    return this.frame(request)
  }

  advance(generations: number, sliceMs: number, request: FrameRequest): Frame {
    const start = performance.now()
    this.#watcher.advance(generations, start + sliceMs)
    const workMs = performance.now() - start
    return { ...this.frame(request), workMs }
  }

  frame({ viewport, depth }: FrameRequest): Frame {
    const { stepper, generation } = this.simulation
    const cells = new Uint8Array(viewport.columns * viewport.rows)
    if (cells.length > 0) stepper.sample(viewport, cells)
    const counts = cells.length > 0 || this.countsUnseen
    const [population, bounds] = counts ? [stepper.population(), stepper.bounds()] : [0, null]
    const { settled } = this.#watcher
    return { viewport, depth, cells, generation, population, bounds, settled, workMs: 0 }
  }

  snapshot(): PatternData {
    return this.#watcher.remember(this.simulation.snapshot())
  }

  close(): void {
    this.simulation?.dispose()
  }
}
