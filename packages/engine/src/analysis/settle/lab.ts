import type { PatternData } from '../../pattern/pattern'
import type { CellTree } from '../../pattern/tree'
import type { Rule } from '../../rules/rule'
import { Simulation } from '../../steppers/simulation'
import type { StepperFactory } from '../../steppers/stepper'
import { asTube, type Tube } from '../../topology/grid'

/** One moment of a run, from which any of its cells can be run apart from the others. */
export class Lab {
  constructor(
    readonly present: PatternData,
    readonly rule: Rule,
    private readonly createStepper: StepperFactory,
    private readonly memoryLimit?: number,
  ) {}

  get tube(): Tube | undefined {
    return asTube(this.present.grid)
  }

  /** It steps directly, and so can always be marked. */
  run(tree: CellTree): Simulation {
    const tuning = { algorithm: 'direct', memoryLimit: this.memoryLimit } as const
    return new Simulation({ ...this.present, tree }, this.createStepper, tuning)
  }
}

export function using<T>(run: Simulation, use: (run: Simulation) => T): T {
  try {
    return use(run)
  } finally {
    run.dispose()
  }
}
