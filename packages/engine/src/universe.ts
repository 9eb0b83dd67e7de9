import { settle } from './analysis/settle/settle'
import { patternData, type Pattern } from './pattern/pattern'
import { wrapPattern } from './formats/wrapPattern'
import { gridRect } from './topology/grid'
import { containsCell, type Rect } from './topology/rect'
import { NO_CELLS } from './pattern/tree'
import { finish } from './pattern/work'
import { checkPosition } from './limits'
import { checkCell } from './rules/checkCell'
import { resolvePattern } from './rules/resolvePattern'
import type { RuleOptions } from './rules/rule'
import type { WorldOptions } from './rules/world'
import { Simulation } from './steppers/simulation'
import type { StepperFactory } from './steppers/stepper'
import { toPatternData } from './formats/toPatternData'
import type { TuningOptions } from './steppers/tuning'

/** What `createUniverse` takes. With none of it, the universe is empty, infinite and runs B3/S23. */
export interface UniverseOptions extends WorldOptions, RuleOptions, TuningOptions {
  /**
   * The starting cells. They keep their place on the infinite plane, and are centred on a board.
   * Overriding their own rule or grid adds a warning.
   */
  pattern?: Pattern | string
}

/** Cells that evolve under a rule. It is for callers to use, not to implement. */
export interface Universe {
  /** The generation that the cells are at. */
  readonly generation: number
  /** How many cells are not 0. */
  readonly population: number
  /** The smallest rectangle that holds every cell, or null if there are none. */
  readonly bounds: Rect | null
  /** A cell's state: 0 for dead, and also outside a finite board. */
  get(x: number, y: number): number
  /** Changes a cell's state. */
  set(x: number, y: number, state: number): void
  /**
   * Does all the generations, 1 by default. If memory runs out, it throws and keeps the last whole
   * one. Where the algorithm is 'hashlife', such a step changes nothing.
   */
  step(generations?: number): void
  /**
   * Runs until all that is left repeats in place, or is a spaceship that will never hit anything.
   * It leaves the universe at `since`, the first such generation. `period` is that of what stays.
   * If that takes more than `maxGenerations`, it does just so many, and gives null. In a tube,
   * ships escape along its length. Under History or Super, only the live cells count, unless a cell
   * is in state 6. On an endless board, it throws once there are more than 2^22 cells.
   */
  settle(maxGenerations: number): { period: number; since: number } | null
  /** The cells, rule, grid and generation, with any warnings from setting the universe up. */
  toPattern(): Pattern
  /** Frees the memory now. A universe that is merely dropped is freed too. */
  dispose(): void
}

export function openUniverse(options: UniverseOptions, createStepper: StepperFactory): Universe {
  const context = { ...options, families: createStepper.families }
  const data =
    options.pattern === undefined ? patternData(NO_CELLS) : toPatternData(options.pattern, context)
  const start = resolvePattern(data, context)
  let simulation = new Simulation(start, createStepper, options)
  const { rule } = simulation
  const { grid } = start
  return {
    get generation() {
      return simulation.generation
    },
    get population() {
      return simulation.stepper.population()
    },
    get bounds() {
      return simulation.stepper.bounds()
    },
    get(x, y) {
      checkPosition(x, y)
      return !grid || containsCell(gridRect(grid), x, y) ? simulation.stepper.get(x, y) : 0
    },
    set(x, y, state) {
      checkCell(x, y, state, rule, grid)
      simulation.stepper.set(x, y, state)
    },
    step: (generations = 1) => simulation.advance(generations),
    settle(maxGenerations) {
      const limits = { generations: maxGenerations, memoryLimit: options.memoryLimit }
      const settled = finish(settle(simulation, limits, createStepper))
      if (!settled) return null
      simulation.dispose()
      simulation = settled.replay
      return { period: settled.period, since: simulation.generation }
    },
    toPattern: () => wrapPattern(simulation.snapshot()),
    dispose: () => simulation.dispose(),
  }
}
