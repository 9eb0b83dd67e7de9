// The ways in which a job can make a jump.
import { RepeatWatcher } from '@engine/analysis'
import { unwrapPattern } from '@engine/pattern'
import { everyStepper, Simulation } from '@engine/steppers'
import { createUniverse, type Pattern, type TuningOptions } from '@lifeboard/engine'
import { byteStepper } from './byteStepper'

interface Jumper {
  step(generations: number): unknown
  readonly population: number
  dispose(): void
}

export const JUMPERS = {
  universe: (pattern, tuning) => createUniverse({ pattern, ...tuning }),
  /** Not the engine at all. */
  bytes: byteStepper,
  /** The engine, looking out for repeats as a board does. */
  watcher(pattern, tuning) {
    const start = unwrapPattern(pattern)
    const simulation = new Simulation(start, everyStepper, tuning)
    const watcher = new RepeatWatcher(simulation, start)
    return {
      step(generations) {
        while (simulation.generation < generations)
          watcher.advance(generations - simulation.generation, Infinity)
      },
      get population() {
        return simulation.stepper.population()
      },
      dispose: () => simulation.dispose(),
    }
  },
  async board(pattern) {
    const board = (await import('lifeboard')).createBoard()
    await board.open(pattern)
    return {
      step: board.goTo,
      get population() {
        return board.getState().population
      },
      dispose: board.dispose,
    }
  },
} satisfies Record<string, (pattern: Pattern, tuning: TuningOptions) => Jumper | Promise<Jumper>>
