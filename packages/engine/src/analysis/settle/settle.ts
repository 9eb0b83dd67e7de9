/*
 * A run has settled once it is spaceships and a rest that repeats in place, which leave each other
 * alone for ever. Populations only say when it is worth looking:
 *
 * 1. Run in strides, and look now and then (look.ts).
 * 2. A look takes out the islands that repeat alone (pieces.ts), and runs any rest until it repeats (cycle.ts).
 * 3. Geometry tells when a ship is near anything (encounters.ts), and the rule whether it matters (clash.ts).
 * 4. That proves an `Ash`, which can be wound back. A replay finds where the run first agrees with it.
 */
import { LifeError } from '../../errors'
import { checkInteger, MAX_GENERATION, spell } from '../../limits'
import { countBits } from '../../pattern/bits'
import type { Work } from '../../pattern/work'
import { hasKillingMarks, withoutMarks } from '../../rules/withoutMarks'
import type { Simulation } from '../../steppers/simulation'
import type { StepperFactory } from '../../steppers/stepper'
import { finite } from '../../topology/grid'
import type { Ash } from './ash'
import { Lab, using } from './lab'
import { Log, snapshotOf } from './log'
import { COMMON_PERIOD, examine, glance, type LabOf } from './look'

const MAX_POPULATION = 2 ** 22
const FIRST_EXAMINATION = 512
/** A small start on the plane is quick to run, and a glance nearly always finds its ash. So it is examined later. */
const SOUP = { cells: 1024, firstExamination: 8192 }
/** Still lifes, blinkers and gliders keep their population over this lap. Chaos seldom does for so many. */
const [SHORT_LAP, LAPS] = [4, 3]
/** Time for a spaceship that is made at the very limit to get clear of its maker. */
const GRACE = 128
/** A stretch that is any longer is halved, rather than replayed a generation at a time. */
const LONGEST_SCAN = 256

/** An ash, and the generation that its time counts from. */
interface Finding {
  readonly ash: Ash
  readonly generation: number
}

/** A finding, and what it takes to tell when the run first was that ash. */
export interface Sighting extends Finding {
  /** A generation before which the run had not settled. It takes no replay. */
  earliest(): number
  /** A new simulation that stands at the generation when the run settled. */
  rewind(): Simulation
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
  limits: Limits,
  createStepper: StepperFactory,
): Work<Settled | null> {
  const found = yield* findAsh(run, limits, createStepper)
  if (!found) return null
  try {
    return { period: found.ash.period, replay: found.rewind() }
  } finally {
    found.ash.dispose()
  }
}

/** Tells what a run settles into, if it does so in time. Telling just when takes a replay, which is left to the caller. */
export function* findAsh(
  run: Simulation,
  { generations, cells = MAX_POPULATION, memoryLimit, longestPeriod = generations }: Limits,
  createStepper: StepperFactory,
): Work<Sighting | null> {
  checkInteger('The most generations', generations, 0)
  const limit = Math.min(run.generation + generations, MAX_GENERATION)
  const log = new Log(run)
  const labOf: LabOf = (run) =>
    new Lab(snapshotOf(run, log.start), run.rule, createStepper, memoryLimit)
  const found =
    (yield* search(run, limit, cells, log, labOf)) ?? lastLook(run, longestPeriod, labOf)
  if (!found) return null
  const { ash, generation } = found
  const earliest = (): number => log.earliestFor(ash)
  if (generation <= limit)
    return { ash, generation, earliest, rewind: () => rewind(run, found, log) }
  const settled = using(rewind(run, found, log), (replay) => replay.snapshot())
  if (settled.generation <= limit)
    return { ash, generation, earliest, rewind: () => run.fork(settled) }
  ash.dispose()
  return null
}

/** Runs until it finds ash, or reaches the generation limit. */
function* search(
  run: Simulation,
  limit: number,
  mostCells: number,
  log: Log,
  labOf: LabOf,
): Work<Finding | undefined> {
  const isSoup = run.rule.family === 'life' && !run.grid && log.population <= SOUP.cells
  let examineAt = isSoup ? SOUP.firstExamination : FIRST_EXAMINATION
  for (;;) {
    if (!finite(run.grid)) checkPopulation(log.population, mostCells)
    if (run.generation >= limit) return undefined
    const { age } = log
    yield age / (limit - log.start.generation)
    const longest = Math.floor(age / 32)
    let ash: Ash | undefined
    if (age >= examineAt && run.generation + 2 * longest <= limit) {
      examineAt = 2 * age
      if (finite(run.grid)) ash = examine(run, 4 * longest, labOf)
      else if (!log.isGrowing) ash = examine(run, longest, labOf)
      if (!ash && log.age > age) log.sample()
    } else {
      const stride = COMMON_PERIOD * 2 ** Math.max(0, Math.floor(Math.log2(longest / 32)))
      ash = takeStride(run, Math.min(stride, limit - run.generation), log, labOf)
    }
    if (ash) return { ash, generation: run.generation }
  }
}

/** Runs so many generations, unless the population holds steady on the way and a glance finds ash. */
function takeStride(run: Simulation, stride: number, log: Log, labOf: LabOf): Ash | undefined {
  const end = run.generation + stride
  const mayBeAsh = log.steadyFor < 2 && stride === COMMON_PERIOD && keepsUp(run, log.population)
  const ash = mayBeAsh ? glance(run, labOf) : undefined
  if (ash) return ash
  run.advance(end - run.generation)
  log.sample()
  // A glider may be long on its way to a crash, so the glances come ever further apart.
  return log.steadyFor > 1 && countBits(log.steadyFor) === 1 ? glance(run, labOf) : undefined
}

/** Runs a few short laps, for as long as each ends with this population, and says whether all did. */
function keepsUp(run: Simulation, population: number): boolean {
  for (let lap = 0; lap < LAPS; lap++) {
    run.advance(SHORT_LAP)
    if (run.stepper.population() !== population) return false
  }
  return true
}

function checkPopulation(population: number, mostCells: number): void {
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
