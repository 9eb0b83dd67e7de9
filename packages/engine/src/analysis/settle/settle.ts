/*
 * A run has settled once it is spaceships and a rest that repeats in place, which leave each other
 * alone for ever. Populations only say when it is worth looking:
 *
 * 1. Run in strides, and look now and then (look.ts).
 * 2. A look takes the spaceships out (ships.ts), and runs the rest until it repeats (cycle.ts).
 * 3. Geometry tells when a ship is near anything (encounters.ts), and the rule whether it matters (clash.ts).
 * 4. That proves an `Ash`, which can be wound back. A replay finds where the run first agrees with it.
 */
import { LifeError } from '../../errors'
import { checkInteger, MAX_GENERATION, spell } from '../../limits'
import type { PatternData } from '../../pattern/pattern'
import type { Work } from '../../pattern/work'
import { hasKillingMarks, withoutMarks } from '../../rules/withoutMarks'
import type { Simulation } from '../../steppers/simulation'
import type { StepperFactory } from '../../steppers/stepper'
import { finite } from '../../topology/grid'
import type { Ash } from './ash'
import { Lab, using } from './lab'
import { COMMON_PERIOD, examine, glance, type LabOf } from './look'

const MAX_POPULATION = 2 ** 22
const FIRST_EXAMINATION = 512
/** Time for a spaceship that is made at the very limit to get clear of its maker. */
const GRACE = 128
/** A stretch that is any longer is halved, rather than replayed a generation at a time. */
const LONGEST_SCAN = 256

/** An ash, and the generation that its time counts from. */
interface Finding {
  readonly ash: Ash
  readonly generation: number
}

/** The period of what stays, and a new simulation that stands at the generation when it settled. */
interface Settled {
  readonly period: number
  readonly replay: Simulation
}

/** When to give up. */
interface Limits {
  readonly generations: number
  /** On an endless board, where a pattern may explode. Past it, there is a LifeError. */
  readonly cells?: number
  readonly memoryLimit?: number
  /** The longest period that the last look tries, past the usual ones. By default it is `generations`. */
  readonly longestPeriod?: number
}

/** Runs for up to so many generations, and gives null if it has not settled by then. */
export function* settle(
  run: Simulation,
  limits: Limits,
  createStepper: StepperFactory,
): Work<Settled | null> {
  const present = run.rule.family === 'marks' && run.snapshot()
  if (!present || hasKillingMarks(present))
    return yield* settleEveryState(run, limits, createStepper)
  // A spaceship's trail of marks grows for ever, so the live cells alone decide how far to go.
  const copy = run.fork(withoutMarks(present, createStepper.families))
  try {
    const settled = yield* settleEveryState(copy, limits, createStepper)
    settled?.replay.dispose()
    run.advance((settled?.replay ?? copy).generation - run.generation)
    return settled && { period: settled.period, replay: run.fork() }
  } finally {
    copy.dispose()
  }
}

function* settleEveryState(
  run: Simulation,
  { generations, cells = MAX_POPULATION, memoryLimit, longestPeriod = generations }: Limits,
  createStepper: StepperFactory,
): Work<Settled | null> {
  checkInteger('The most generations', generations, 0)
  const limit = Math.min(run.generation + generations, MAX_GENERATION)
  const labOf: LabOf = (run) => new Lab(run.snapshot(), run.rule, createStepper, memoryLimit)
  const log = new Log(run)
  const found =
    (yield* search(run, limit, cells, log, labOf)) ?? lastLook(run, longestPeriod, labOf)
  if (!found) return null
  try {
    const replay = rewind(run, found, log)
    if (replay.generation <= limit) return { period: found.ash.period, replay }
    replay.dispose()
    return null
  } finally {
    found.ash.dispose()
  }
}

/** What is kept of a run, to make its replay short. */
class Log {
  readonly start: PatternData
  readonly samples: { generation: number; population: number }[] = []
  #checkpoints: PatternData[] = []

  constructor(private readonly run: Simulation) {
    this.start = run.snapshot()
    this.sample()
  }

  /** Notes the population, and says whether it is as it was the last two times. */
  sample(): boolean {
    const population = this.run.stepper.population()
    const count = this.samples.push({ generation: this.run.generation, population })
    return count > 2 && this.samples.slice(-3).every((each) => each.population === population)
  }

  /** Whether the population has risen at each of the last few samples, as a gun's does. */
  get isGrowing(): boolean {
    const recent = this.samples.slice(-6).map(({ population }) => population)
    return recent.every((population, index) => index === 0 || population > recent[index - 1])
  }

  keepCheckpoint(): void {
    this.#checkpoints = [...this.#checkpoints.slice(-1), this.run.snapshot()]
  }

  checkpointBy(generation: number): PatternData {
    return this.#checkpoints.findLast((each) => each.generation <= generation) ?? this.start
  }

  /** The earliest generation from which the populations could be those of the ash. */
  earliestFor(ash: Ash): number {
    const unsettled = this.samples.findLast(({ generation, population }, index) => {
      const next = this.samples[index + 1]
      return (
        next && next.population !== population && ash.repeatsAfter(next.generation - generation)
      )
    })
    return unsettled ? unsettled.generation + 1 : this.start.generation
  }
}

/** Runs until it finds ash, or reaches the generation limit. */
function* search(
  run: Simulation,
  limit: number,
  mostCells: number,
  log: Log,
  labOf: LabOf,
): Work<Finding | undefined> {
  let examineAt = FIRST_EXAMINATION
  for (;;) {
    checkPopulation(run, mostCells)
    if (run.generation >= limit) return undefined
    const age = run.generation - log.start.generation
    yield age / (limit - log.start.generation)
    const longest = Math.floor(age / 32)
    let ash: Ash | undefined
    if (age >= examineAt && run.generation + 2 * longest <= limit) {
      examineAt = 2 * age
      log.keepCheckpoint()
      if (finite(run.grid)) ash = examine(run, 4 * longest, labOf)
      else if (!log.isGrowing) ash = examine(run, longest, labOf)
      if (!ash && run.generation > log.start.generation + age) log.sample()
    } else {
      const stride = COMMON_PERIOD * 2 ** Math.max(0, Math.floor(Math.log2(longest / 32)))
      run.advance(Math.min(stride, limit - run.generation))
      if (log.sample()) ash = glance(run, labOf)
    }
    if (ash) return { ash, generation: run.generation }
  }
}

function checkPopulation(run: Simulation, mostCells: number): void {
  const population = finite(run.grid) ? 0 : run.stepper.population()
  if (population <= mostCells) return
  const sizes = `${spell(mostCells)} cells, and this pattern has ${spell(population)}`
  throw new LifeError('limit', `On an endless board, settling is limited to ${sizes}.`)
}

/** Ash that has only just formed shows itself after the limit, so this runs a copy. */
function lastLook(run: Simulation, maxGenerations: number, labOf: LabOf): Finding | undefined {
  return using(run.fork(), (copy) => {
    for (const longest of maxGenerations > GRACE ? [GRACE, maxGenerations] : [GRACE]) {
      const ash = examine(copy, longest, labOf)
      if (ash) return { ash, generation: copy.generation }
    }
    return undefined
  })
}

/** Replays the run up to the first generation in which it is the ash. */
function rewind(run: Simulation, { ash, generation: present }: Finding, log: Log): Simulation {
  // From here on, the ash evolves as it says, so a run that agrees with it once does so for ever.
  let first = present + ash.clearSince(log.earliestFor(ash) - present)
  const agrees = (replay: Simulation): boolean =>
    ash.isIn(replay.stepper, replay.generation - present)
  let base = log.checkpointBy(first)
  const replayTo = (generation: number): Simulation => {
    const replay = run.fork(base)
    replay.advance(generation - base.generation)
    return replay
  }
  // Strides double until one lands in the ash, and then bisect.
  for (let last = present, stride = LONGEST_SCAN; last - first > LONGEST_SCAN; stride *= 2) {
    const middle = first + Math.min(stride, Math.floor((last - first) / 2))
    using(replayTo(middle), (replay) => {
      if (agrees(replay)) last = middle
      else [first, base] = [middle + 1, replay.snapshot()]
    })
  }
  const replay = replayTo(first)
  while (replay.generation < present && !agrees(replay)) replay.advance(1)
  return replay
}
