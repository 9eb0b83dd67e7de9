import { RepeatWatcher, type Settlement } from '@engine/analysis'
import type { PatternData } from '@engine/pattern'
import { Simulation, type StepperFactory, type TuningOptions } from '@engine/steppers'
import { sameViewport, type Frame, type FrameRequest, type Trace } from './frame'
import { copyOf, retrace, sample } from './trace'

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
  #retracing?: FrameRequest & { work: Generator<void, Trace | undefined>; deadline: number }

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

  /** One slice of finding the true trace, from a checkpoint and its own. It gives that once it is done. */
  retrace(
    cells: PatternData,
    trace: Trace | undefined,
    sliceMs: number,
    request: FrameRequest,
  ): Trace | undefined {
    const { viewport, depth } = request
    if (this.#retracing?.depth !== depth || !sameViewport(this.#retracing.viewport, viewport)) {
      this.#stopRetracing()
    }
    const retracing = this.#retracing ?? {
      ...request,
      deadline: 0,
      work: retrace(
        this.#simulation,
        cells,
        copyOf(trace),
        request,
        (): number => retracing.deadline,
      ),
    }
    // Work that throws is dropped.
    this.#retracing = undefined
    retracing.deadline = performance.now() + sliceMs
    const { value } = retracing.work.next()
    if (!value) this.#retracing = retracing
    return value ?? undefined
  }

  snapshot(): PatternData {
    return this.#simulation.snapshot()
  }

  close(): void {
    this.#stopRetracing()
    this.#simulation?.dispose()
  }

  #stopRetracing(): void {
    this.#retracing?.work.return(undefined)
    this.#retracing = undefined
  }
}
