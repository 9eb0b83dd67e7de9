/*
 * A gun or a puffer is an engine that repeats while what it has made piles up. It is told in stages,
 * each of which turns away some other kind of growth:
 *
 * 1. The population gains the same in every stride. A methuselah's stops, and a spacefiller's speeds up.
 * 2. Without its output, the pattern comes back. A wickstretcher doesn't, nor do two puffers that part.
 * 3. It all still holds long after anything in flight could have hit something.
 *
 * What passes the first and the last grows for ever, whatever else it is.
 */
import { sameCells } from '../pattern/compare'
import { crop } from '../pattern/crop'
import { translate } from '../pattern/move'
import { overlay } from '../pattern/overlay'
import type { PatternData } from '../pattern/pattern'
import type { CellTree } from '../pattern/tree'
import { stage, type Work } from '../pattern/work'
import { Simulation } from '../steppers/simulation'
import type { StepperFactory } from '../steppers/stepper'
import type { Rect } from '../topology/rect'
import { findLap, type Lap } from './findEngine'
import { growthCode, steadyStride } from './steadyGrowth'

/** What a gun or a puffer does in one period. */
type Engine =
  { kind: 'gun'; period: number } | { kind: 'puffer'; period: number; dx: number; dy: number }

/** A gun or a puffer, with the code that its name is listed under, and the pattern as it was by then. */
export interface Emitter {
  engine: Engine
  code: string
  grown: PatternData
}

/** Steady growth without end, and its cause if the whole pattern is a gun or a puffer. */
export interface Growth {
  emitter?: Emitter
}

const FIRST_LOOK = 128
const LAST_LOOK = 10_000
/** In units of one live cell stepped once. */
const WORK_BUDGET = 2 ** 28
const MAX_POPULATION = 2 ** 17
/** Generations for each cell of a pattern's size: enough for two ships that close at c/32 to meet. */
const HORIZON = 32
/** Steady growth is quick to leap through. The time limit is for a crash on the way. */
const LEAP_SLICE_MS = 10
const MOST_LEAP_SLICES = 1000

/** Runs a pattern on the infinite plane, and tells whether it grows for ever, and how. */
export function* findGrowth(
  start: PatternData,
  createStepper: StepperFactory,
): Work<Growth | undefined> {
  const simulation = new Simulation(start, createStepper, { algorithm: 'direct' })
  const populations: number[] = []
  try {
    for (let look = FIRST_LOOK, work = 0; look <= LAST_LOOK && work < WORK_BUDGET;) {
      const done = Math.max(simulation.generation / LAST_LOOK, work / WORK_BUDGET)
      const population = simulation.stepper.population()
      if (population === 0 || population > MAX_POPULATION) break
      populations.push(population)
      work += population
      if (simulation.generation === look || work >= WORK_BUDGET) {
        const stride = steadyStride(populations)
        const isLast = look === LAST_LOOK || work >= WORK_BUDGET
        const examining = examine(simulation, stride, isLast, start.tree, createStepper)
        const found = stride && (yield* stage(examining, done, done))
        if (found && found.engine) {
          const [code, grown] = [growthCode(populations, stride), simulation.snapshot()]
          return { emitter: { engine: found.engine, code, grown } }
        }
        if (found && isLast) return {}
        // One more than double, so that each look finds an engine in another phase.
        look = look < LAST_LOOK ? Math.min(2 * look + 1, LAST_LOOK) : Infinity
      }
      simulation.advance(1)
      yield done
    }
    return undefined
  } finally {
    simulation.dispose()
  }
}

/** Null if the growth does not last. Without an engine, that is worth asking only at the last look. */
function* examine(
  run: Simulation,
  stride: number,
  isLast: boolean,
  start: CellTree,
  createStepper: StepperFactory,
): Work<{ engine?: Engine } | null> {
  const present = run.snapshot()
  const near = run.fork(present)
  const far = new Simulation(present, createStepper, { algorithm: 'hashlife' })
  try {
    const lap = yield* findLap(near, stride, createStepper)
    if (!lap && !isLast) return null
    const generations = near.generation - present.generation
    const gain = near.stepper.population() - present.tree.population
    const [reach, bounds] = [leaper(far), present.tree.bounds as Rect]
    if (!generations || !(yield* keepsGaining(far, reach, generations, gain))) return null
    return lap
      ? { engine: yield* followEngine(far, reach, lap, present.generation, bounds, start) }
      : {}
  } finally {
    near.dispose()
    far.dispose()
  }
}

/** Goes to a generation, and says whether it got there in time. */
type Reach = (generation: number) => Work<boolean>

function leaper(simulation: Simulation): Reach {
  let slices = 0
  return function* (generation) {
    while (simulation.generation < generation && slices++ < MOST_LEAP_SLICES) {
      simulation.advance(generation - simulation.generation, performance.now() + LEAP_SLICE_MS)
      yield 0
    }
    return simulation.generation === generation
  }
}

/** Leaps far ahead, and says whether the population gained the same in every lap on the way. */
function* keepsGaining(
  simulation: Simulation,
  reach: Reach,
  lap: number,
  gain: number,
): Work<boolean> {
  const { stepper, generation: first } = simulation
  const [population, bounds] = [stepper.population(), stepper.bounds() as Rect]
  const horizon = HORIZON * Math.max(bounds.width, bounds.height)
  for (let laps = 2; simulation.generation - first < horizon; laps *= 2) {
    if (!(yield* reach(first + laps * lap))) return false
    if (stepper.population() !== population + laps * gain) return false
  }
  return true
}

/** Finds an engine's true period, once only steady output is left around it. It had `bounds` at `first`. */
function* followEngine(
  simulation: Simulation,
  reach: Reach,
  lap: Lap,
  first: number,
  bounds: Rect,
  start: CellTree,
): Work<Engine | undefined> {
  const { stepper } = simulation
  const moved = (generations: number): [dx: number, dy: number] => [
    (lap.dx * generations) / lap.generations,
    (lap.dy * generations) / lap.generations,
  ]
  /** What now lies where the pattern was at first, as seen from the engine. */
  function view(): CellTree {
    const [dx, dy] = moved(simulation.generation - first)
    return crop(translate(stepper.snapshot(), -dx, -dy), bounds)
  }

  const [arrival, steady] = [simulation.generation, view()]
  // Twice a lap, since an engine's blinkers were left out of its shape.
  for (let period = 1; period <= 2 * lap.generations; period++) {
    const [dx, dy] = moved(period)
    if ((2 * lap.generations) % period || dx % 1 || dy % 1) continue
    if (!(yield* reach(arrival + period))) return undefined
    if (!sameCells(steady, view())) continue
    if (dx || dy) return { kind: 'puffer', period, dx, dy }
    // A puffer is known by the trail that it settles into, but gliders that build a gun are no gun.
    if (!(yield* reach(Math.ceil(simulation.generation / period) * period))) return undefined
    const gone = overlay(start, view(), 'erase').population
    return 2 * gone < start.population ? { kind: 'gun', period } : undefined
  }
  return undefined
}
