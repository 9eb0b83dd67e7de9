import { RepeatWatcher, type Settlement } from '@engine/analysis'
import type { PatternData } from '@engine/pattern'
import { Simulation, type StepperFactory, type TuningOptions } from '@engine/steppers'
import type { Frame, FrameRequest, Trace } from './frame'
import { retrace, sample } from './trace'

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
  #simulation!: Simulation
  #watcher!: RepeatWatcher
  #retracing?: Generator<undefined, Trace | undefined>
  /** The request that the retrace is for, and when its slice ends. */
  #asked = ''
  #deadline = 0

  constructor(private readonly createStepper: StepperFactory) {}

  /** Replaces the universe, unless that fails. */
  open({ cells, start, settled }: Position, tuning: TuningOptions, request: FrameRequest): Frame {
    const simulation = new Simulation(cells, this.createStepper, tuning)
    this.close()
    this.#simulation = simulation
    this.#watcher = new RepeatWatcher(simulation, start)
    this.#watcher.settled = settled ?? null
    return this.frame(request)
  }

  advance(generations: number, sliceMs: number, request: FrameRequest): Frame {
    this.#stopRetracing()
    const start = performance.now()
    this.#watcher.advance(generations, start + sliceMs)
    const workMs = performance.now() - start
    return { ...this.frame(request), workMs }
  }

  frame({ viewport, depth }: FrameRequest): Frame {
    const { stepper, generation } = this.#simulation
    const cells = sample(this.#simulation, viewport)
    const [population, bounds] = [stepper.population(), stepper.bounds()]
    const { settled } = this.#watcher
    return { viewport, depth, cells, generation, population, bounds, settled, workMs: 0 }
  }

  /** One slice of finding the true trace. It gives that once it is done. */
  retrace(sources: PatternData[], sliceMs: number, request: FrameRequest): Trace | undefined {
    const asked = JSON.stringify(request)
    if (asked !== this.#asked) this.#stopRetracing()
    this.#asked = asked
    this.#deadline = performance.now() + sliceMs
    this.#retracing ??= retrace(this.#simulation, sources, request, () => this.#deadline)
    const { done, value } = this.#retracing.next()
    if (done) this.#stopRetracing()
    return value
  }

  snapshot(): PatternData {
    return this.#simulation.snapshot()
  }

  close(): void {
    this.#stopRetracing()
    this.#simulation?.dispose()
  }

  #stopRetracing(): void {
    this.#retracing?.return(undefined)
    this.#retracing = undefined
  }
}
