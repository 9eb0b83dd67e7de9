import { LifeError } from '../errors'
import type { AnyGrid } from '../topology/grid'
import { checkGeneration, checkInteger } from '../limits'
import { patternData, type PatternData, type PatternInfo } from '../pattern/pattern'
import { ruleOf } from '../rules/parseRule'
import type { LifeRule } from '../rules/life/lifeRule'
import type { Rule } from '../rules/rule'
import type { Stepper, StepperFactory } from './stepper'
import { resolveTuning, type TuningOptions } from './tuning'

/** A stepper with its rule, grid and generation. */
export class Simulation {
  readonly rule: Rule
  readonly grid?: AnyGrid
  generation: number
  readonly #info: PatternInfo
  #live: Stepper | null

  /** The pattern has been through `resolvePattern`, so its cells suit its rule and grid. */
  constructor(
    { tree, ...info }: PatternData,
    private readonly createStepper: StepperFactory,
    private readonly tuning: TuningOptions = {},
  ) {
    this.#info = info
    this.rule = ruleOf(info, createStepper.families)
    this.grid = info.grid
    this.generation = info.generation
    // A factory is given only the rules that its own families read.
    this.#live = createStepper({ ...info, rule: this.rule as LifeRule, ...resolveTuning(tuning) })
    this.#live.restore(tree)
  }

  get stepper(): Stepper {
    if (!this.#live) throw new LifeError('disposed', 'This universe has been disposed.')
    return this.#live
  }

  /** Steps until the generations are done or `performance.now()` passes the deadline. */
  advance(generations: number, deadline = Infinity, ahead?: number): void {
    checkInteger('The number of generations', generations, 0)
    const target = this.generation + generations
    checkGeneration(target)
    const { stepper } = this
    while (this.generation < target) {
      this.generation += stepper.step(target - this.generation, deadline, ahead)
      if (deadline !== Infinity && performance.now() >= deadline) return
    }
  }

  snapshot(): PatternData {
    const { generation, rule } = this
    return patternData(this.stepper.snapshot(), { ...this.#info, rule: rule.name, generation })
  }

  /** A separate simulation of the same kind. */
  fork(pattern: PatternData = this.snapshot()): Simulation {
    return new Simulation(pattern, this.createStepper, this.tuning)
  }

  dispose(): void {
    this.#live?.dispose()
    this.#live = null
  }
}
