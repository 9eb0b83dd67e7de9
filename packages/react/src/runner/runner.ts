import { inspectCell, type Inspection } from '@engine/analysis/inspect'
import { RepeatWatcher, type Settlement } from '@engine/analysis/repeats'
import type { PatternData } from '@engine/pattern/pattern'
import type { Rect } from '@engine/topology/rect'
import { Simulation } from '@engine/steppers/simulation'
import type { TuningOptions } from '@engine/steppers/tuning'
import type { StepperFactory, Viewport } from '@engine/steppers/stepper'
import { applyEdit, type Edit } from './edit'

/** What a board shows of one generation. */
export interface Frame {
  viewport: Viewport
  /** One byte a block, as `Stepper.sample` gives them. */
  cells: Uint8Array<ArrayBuffer>
  generation: number
  population: number
  bounds: Rect | null
  settled: Settlement | null
  /** How long the stepping for this frame took. */
  workMs: number
}

/**
 * Holds a board's universe, on either thread. It takes and returns only plain data, and has no
 * timers: the board decides when to work, and for how long.
 */
export class Runner {
  private simulation!: Simulation
  private watcher!: RepeatWatcher

  constructor(private readonly createStepper: StepperFactory) {}

  /** Replaces the universe, unless that fails. `origin` is the start of the run that led here. */
  open(pattern: PatternData, origin: PatternData, tuning: TuningOptions): void {
    const simulation = new Simulation(pattern, this.createStepper, tuning)
    this.close()
    this.simulation = simulation
    this.watcher = new RepeatWatcher(simulation, origin)
  }

  /** Returns the result, with which a new run starts. */
  edit(edits: Edit[]): PatternData {
    for (const edit of edits) applyEdit(this.simulation, edit)
    const origin = this.snapshot()
    this.watcher = new RepeatWatcher(this.simulation, origin)
    return origin
  }

  advance(generations: number, sliceMs: number, viewport: Viewport): Frame {
    const start = performance.now()
    this.watcher.advance(generations, start + sliceMs)
    const workMs = performance.now() - start
    return { ...this.frame(viewport), workMs }
  }

  frame(viewport: Viewport): Frame {
    const { stepper, generation } = this.simulation
    const cells = new Uint8Array(viewport.columns * viewport.rows)
    if (cells.length > 0) stepper.sample(viewport, cells)
    const [population, bounds] = [stepper.population(), stepper.bounds()]
    const { settled } = this.watcher
    return { viewport, cells, generation, population, bounds, settled, workMs: 0 }
  }

  snapshot(): PatternData {
    return this.simulation.snapshot()
  }

  inspect(x: number, y: number): Inspection {
    return inspectCell(this.simulation, x, y)
  }

  close(): void {
    this.simulation?.dispose()
  }
}
