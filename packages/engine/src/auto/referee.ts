import type { CellTree } from '../pattern/tree'
import { countTiles } from './tiles'

export type Contender = 'direct' | 'hashlife'

/** HashLife gains nothing on steps shorter than this, and a run of them ends its turn. */
const SHORT_STEP = 64
const SHORT_STEPS_IN_A_RUN = 16
/** Over fewer generations than this, HashLife seldom earns back what it costs to start. */
const LONG_RUN = 2 ** 14
/** A step that tiles do in less time is not worth improving on. */
const QUICK_MS = 2
const FIRST_TRIAL_MS = 300
/** After a lost trial, tiles keep the lead for this many times its length. */
const TURN_IN_TRIALS = 8
/** The direct stepper's speed is read this many times in the length of a trial. */
const READINGS_PER_TRIAL = 16
/**
 * What HashLife must beat, for each tile and generation. Tiles take about a third of this, and
 * HashLife that finds nothing to reuse takes twice as much or more.
 */
const TILE_MS = 2e-4

/**
 * Decides who steps next. Nothing but running HashLife tells how it will do, so a long run gives it
 * a timed trial. If it proves slower than tiles would be, they take over for much longer. Trials
 * double, so HashLife gets its chance however slowly it warms up, and yet lost trials stay a small
 * share of the whole.
 */
export class Referee {
  private trialMs = FIRST_TRIAL_MS
  private shortRun = SHORT_STEPS_IN_A_RUN
  /** In generations a millisecond, at the end of its last trial. Until then, it may be anything. */
  private hashLifeSpeed = Infinity
  /** Since the last switch. */
  private turn = { ms: 0, generations: 0, shortSteps: 0 }
  /** Since the speed was last read. */
  private lap = { ms: 0, generations: 0 }

  /** How long the contender may run before it is judged again. */
  timeLeft(contender: Contender): number {
    return this.trialMs / (contender === 'direct' ? READINGS_PER_TRIAL : 1) - this.lap.ms
  }

  record(wanted: number, generations: number, ms: number): void {
    for (const span of [this.turn, this.lap]) {
      span.ms += ms
      span.generations += generations
    }
    this.turn.shortSteps = wanted < SHORT_STEP ? this.turn.shortSteps + 1 : 0
  }

  startTurn(): void {
    this.turn = { ms: 0, generations: 0, shortSteps: 0 }
    this.lap = { ms: 0, generations: 0 }
  }

  /** An algorithm ran out of memory, which counts as a lost trial: it is not tried again soon. */
  noRoom(): void {
    this.hashLifeSpeed = 0
    this.trialMs *= 2
    this.startTurn()
  }

  /** Asked before each direct step. */
  favoursHashLife(wanted: number): boolean {
    const { turn, lap } = this
    const speed = lap.generations / lap.ms
    const lapIsOver = this.timeLeft('direct') <= 0
    if (lapIsOver) this.lap = { ms: 0, generations: 0 }
    if (wanted < SHORT_STEP || wanted + turn.generations < LONG_RUN) return false
    if (this.hashLifeSpeed === Infinity && wanted >= LONG_RUN) return true
    // The first lap of a turn is slowed by setting up, and says little.
    if (!lapIsOver || lap.ms === turn.ms || wanted / speed < QUICK_MS) return false
    return speed < this.hashLifeSpeed || turn.ms > TURN_IN_TRIALS * (this.trialMs / 2)
  }

  /** Asked before each step of HashLife. It looks at the cells only once in a while. */
  favoursTiles(cells: () => CellTree): boolean {
    if (this.turn.shortSteps >= this.shortRun) {
      this.shortRun *= 2
      return true
    }
    if (this.timeLeft('hashlife') > 0) return false
    this.hashLifeSpeed = this.lap.generations / this.lap.ms
    this.trialMs *= 2
    this.lap = { ms: 0, generations: 0 }
    return this.hashLifeSpeed < 1 / (TILE_MS * countTiles(cells()))
  }
}
