import { checkGeneration } from '../limits'
import { lowestBit } from '../pattern/bits'
import type { PatternData } from '../pattern/pattern'
import type { Simulation } from '../steppers/simulation'
import type { Bookmark } from '../steppers/stepper'
import { LONGEST_PERIOD, measureCycle, type Settlement } from './measureCycle'

/** How many looks a bookmark for short periods is kept for, and the first for long ones. */
const [SHORT_WINDOW, FIRST_LONG_WINDOW] = [16, 32]
/** The places of two more bookmarks, after those for short periods. */
const [LATEST, LONG] = [SHORT_WINDOW, SHORT_WINDOW + 1]
/** Looks this far apart cost a direct stepper nothing. */
const LONGEST_STRIDE = 64
const CHECKPOINTS = 6

type Sighting = [bookmark: Bookmark, generation: number]

/**
 * Steps a simulation while looking out for a repeat, on the cells themselves and never on a hash.
 *
 * It bookmarks the cells, and looks at them after each stride. Whatever the stride, a cycle of period p
 * is back at a bookmark within p looks. Some bookmarks are renewed often, to notice the usual periods soon,
 * and one at intervals that double. Strides shrink to 1 towards the end of a move, so that a board
 * knows on arrival whether it has settled.
 */
export class RepeatWatcher {
  settled: Settlement | null = null
  #search?: Generator<void, Settlement | null>
  /** How long ago the cells were the same, once they have been. */
  #distance = 0
  #deadline = 0
  #looks = 0
  #longUntil = FIRST_LONG_WINDOW
  readonly #sightings: Sighting[] = []
  readonly #checkpoints: PatternData[]
  #remembered = 0
  #periodIsTooLong = false

  /** `origin` is the start of the run, before which nothing is known. */
  constructor(
    private readonly simulation: Simulation,
    private readonly origin: PatternData,
  ) {
    this.#sightings[LONG] = this.#sight()
    this.#checkpoints = Array(CHECKPOINTS + 1).fill(origin)
  }

  /** Keeps cells of the run, to shorten the search for where a cycle began. Each slot is reused half as often as the last. */
  remember(cells: PatternData): PatternData {
    return (this.#checkpoints[lowestBit(++this.#remembered) % CHECKPOINTS] = cells)
  }

  /** Like `Simulation.advance` for 1 or more, but stops short once it sees a repeat, until it has found `settled`. */
  advance(generations: number, deadline: number): void {
    const { simulation } = this
    const target = simulation.generation + generations
    checkGeneration(target)
    this.#deadline = deadline
    if (this.settled) {
      const rest = generations % this.settled.period
      simulation.generation = target - rest
      return simulation.advance(rest, deadline)
    }
    if (this.#periodIsTooLong) return simulation.advance(generations, deadline)
    // A bookmark of this very moment lets a slow run stop on the first generation that changes nothing.
    if (generations <= SHORT_WINDOW) this.#sightings[LATEST] = this.#sight()
    // A large board takes many slices to measure, and must not be seen to freeze.
    if (this.#search && this.#distance > 1) simulation.advance(1)
    while (!this.#search && simulation.generation < target) {
      const [from, ahead] = [simulation.generation, target - simulation.generation]
      simulation.advance(this.#stride(ahead), deadline, ahead)
      if (simulation.generation > from) this.#look()
      if (performance.now() >= deadline) break
    }
    // A search that throws is dropped, and the watch goes on.
    const search = this.#search
    this.#search = undefined
    const found = search?.next()
    if (!found?.done) this.#search = search
    else this.#periodIsTooLong = !(this.settled = found.value)
  }

  /**
   * A stepper that leaps doubles the run's age with each stride. More would leave a board that stops
   * at generation billions. Odd generations go first, which keeps the rest in phase.
   */
  #stride(ahead: number): number {
    const { stepper, generation } = this.simulation
    const longest = stepper.leaps
      ? generation - this.origin.generation
      : Math.min(LONGEST_STRIDE, ahead / SHORT_WINDOW)
    const stride = 2 ** Math.floor(Math.log2(Math.max(1, longest)))
    return ahead % stride || stride
  }

  #sight(): Sighting {
    return [this.simulation.stepper.bookmark(), this.simulation.generation]
  }

  #look(): void {
    const { simulation } = this
    const sightings = this.#sightings
    const match = sightings.find((sighting) => sighting?.[0].matches())
    if (match) {
      this.#distance = simulation.generation - match[1]
      this.#search = measureCycle(
        simulation,
        this.#distance,
        this.#checkpoints,
        () => this.#deadline,
      )
      return
    }
    const looks = ++this.#looks
    const place = looks % SHORT_WINDOW
    if (place && !simulation.stepper.leaps) return
    sightings[place] = this.#sight()
    if (looks < this.#longUntil) return
    sightings[LONG] = sightings[place]
    this.#longUntil = looks + Math.min(looks + FIRST_LONG_WINDOW, LONGEST_PERIOD)
  }
}
