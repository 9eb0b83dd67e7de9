import { checkGeneration } from '../limits'
import { lowestBit } from '../pattern/bits'
import { sameCells } from '../pattern/compare'
import type { PatternData } from '../pattern/pattern'
import type { Simulation } from '../steppers/simulation'
import type { Mark } from '../steppers/stepper'
import { LONGEST_PERIOD, measureCycle, type Settlement } from './measureCycle'

/** How many looks the mark for short periods is kept for. */
const SHORT_WINDOW = 16
const FIRST_LONG_WINDOW = 32
/** Looks this far apart cost a direct stepper nothing. */
const LONGEST_STRIDE = 64
const CHECKPOINTS = 6

type Sighting = [mark: Mark | undefined, generation: number]

/**
 * Steps a simulation while looking out for a repeat, on the cells themselves and never on a hash.
 *
 * It marks the cells, and looks at them after each stride. Whatever the stride, a cycle of period p
 * is back at a mark within p looks. One mark is renewed often, to notice the usual periods soon, and
 * another at intervals that double. Strides shrink to 1 towards the end of a move, so that a board
 * knows on arrival whether it has settled.
 */
export class RepeatWatcher {
  settled: Settlement | null = null
  #search?: Generator<void, Settlement | null>
  #deadline = 0
  #looks = 0
  #longUntil = FIRST_LONG_WINDOW
  /** The marks for this call, for short periods and for long ones. */
  readonly #sightings: Sighting[]
  /** The population and bounds at recent looks, where the stepper has no marks of its own. */
  readonly #outlines = new Set<string>()
  readonly #checkpoints: PatternData[]
  #remembered = 0
  #periodIsTooLong = false

  /** `origin` is the start of the run, before which nothing is known. */
  constructor(
    private readonly simulation: Simulation,
    private readonly origin: PatternData,
  ) {
    this.#sightings = Array(3).fill(this.#sight())
    this.#checkpoints = Array(CHECKPOINTS + 1).fill(origin)
  }

  /** Keeps cells of the run, to shorten the search for where a cycle began. Each slot is reused half as often as the last. */
  remember(cells: PatternData): PatternData {
    return (this.#checkpoints[lowestBit(++this.#remembered) % CHECKPOINTS] = cells)
  }

  /** Like `Simulation.advance`, but returns early at the moment that `settled` is found. */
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
    // A mark of this very moment lets a slow run stop on the first generation that changes nothing.
    if (generations <= SHORT_WINDOW) this.#sightings[0] = this.#sight()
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
   * HashLife is quick only on long strides, so there each doubles the run's age. More would leave a
   * board that stops at generation billions. Strides end on their own multiples, to keep in phase.
   */
  #stride(ahead: number): number {
    const { stepper, generation } = this.simulation
    const age = generation - this.origin.generation
    const longest = stepper.mark ? Math.min(LONGEST_STRIDE, ahead / SHORT_WINDOW) : age
    const stride = 2 ** Math.floor(Math.log2(Math.max(1, longest)))
    return Math.min(ahead, stride - (age % stride))
  }

  #sight(): Sighting {
    return [this.simulation.stepper.mark?.(), this.simulation.generation]
  }

  #look(): void {
    const { simulation } = this
    const { stepper, generation } = simulation
    const sightings = this.#sightings
    const match = sightings.find(([mark]) => mark?.matches())
    if (match) {
      const distance = generation - match[1]
      this.#search = measureCycle(simulation, distance, this.#checkpoints, () => this.#deadline)
      return
    }
    const looks = ++this.#looks
    const mark = stepper.mark ? !(looks % SHORT_WINDOW) && stepper.mark() : this.#markIfFamiliar()
    if (!mark) return
    sightings[1] = [mark, generation]
    if (looks < this.#longUntil) return
    sightings[2] = sightings[1]
    this.#longUntil = looks + Math.min(looks + FIRST_LONG_WINDOW, LONGEST_PERIOD)
  }

  /** A snapshot can serve as a mark, but is costly. So it waits for an outline that has been seen before. */
  #markIfFamiliar(): Mark | undefined {
    const { stepper } = this.simulation
    const outline = (): string => JSON.stringify([stepper.population(), stepper.bounds()])
    const marked = outline()
    if (this.#outlines.size > LONGEST_PERIOD) this.#outlines.clear()
    if (!this.#outlines.has(marked)) return void this.#outlines.add(marked)
    this.#outlines.clear()
    const cells = stepper.snapshot()
    return { matches: () => outline() === marked && sameCells(cells, stepper.snapshot()) }
  }
}
