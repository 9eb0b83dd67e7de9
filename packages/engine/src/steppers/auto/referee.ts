import type { CellTree } from '../../pattern/tree'
import { countTiles } from './tiles'

export type Contender = 'direct' | 'hashlife'

/** Where HashLife and a kind of tile are level. */
export interface Handicap {
  /** HashLife gains nothing on steps shorter than this, and a run of them ends its turn. */
  readonly shortStep: number
  /** Over fewer generations than this, HashLife seldom earns back what it costs to start. */
  readonly longRun: number
  /** How many of its results cost as much as stepping a tile one generation. */
  readonly workPerTile: number
  /** Past this many tiles for each square that its tree stores, a pattern is too repetitive for them. */
  readonly tilesPerSquare: number
  /** A jump this long that nobody watches is left to HashLife in one piece, while memory lasts. */
  readonly blindJump?: number
}

export const BIT_TILES: Handicap = {
  shortStep: 64,
  longRun: 2 ** 14,
  workPerTile: 1 / 16,
  tilesPerSquare: 16,
}

const SHORT_STEPS_IN_A_RUN = 16
/** What tiles do in less time is not worth improving on: one jump, and each step of a long run. */
const [QUICK_JUMP_MS, QUICK_STEP_MS] = [100, 2]
/** HashLife gathers speed, and its unfinished work does not show, so tiles must be this much quicker. */
const BENEFIT_OF_DOUBT = 1.5
/** The longest that either runs without being looked at. */
export const LAP_MS = 15
/** HashLife is judged by how many results it works out, which is the same on every machine. */
const FIRST_TRIAL_WORK = 100_000
/** After a lost trial, tiles keep the lead for this many times its length. */
const TURN_IN_TRIALS = 8

const newSpan = () => ({ ms: 0, generations: 0, work: 0 })

/**
 * Decides who steps next. Nothing but running HashLife tells how it will do, so a long run gives it
 * a trial. If it finds too little to reuse, tiles take over for much longer. Trials double, so
 * HashLife gets its chance however slowly it warms up, and yet lost trials stay a small share of
 * the whole.
 */
export class Referee {
  private trialWork = FIRST_TRIAL_WORK
  /** How long HashLife's last trial took, and its generations a millisecond. */
  private lastTrial?: { ms: number; speed: number }
  /** Generations a millisecond, when tiles were last timed. */
  private tileSpeed?: number
  private shortRun = SHORT_STEPS_IN_A_RUN
  private shortSteps = 0
  /** Since the last switch. */
  private turn = newSpan()
  /** Since the last verdict. */
  private lap = newSpan()

  constructor(private readonly handicap = BIT_TILES) {}

  record(ahead: number, generations: number, ms: number, work: number): void {
    for (const span of [this.turn, this.lap]) {
      span.ms += ms
      span.generations += generations
      span.work += work
    }
    this.shortSteps = ahead < this.handicap.shortStep ? this.shortSteps + 1 : 0
  }

  /** When a step must return, so that it can be judged. */
  lapEnd(running: Contender, wanted: number, start: number, deadline: number): number {
    const blind = running === 'hashlife' && wanted >= (this.handicap.blindJump ?? Infinity)
    return blind ? deadline : Math.min(deadline, start + LAP_MS)
  }

  startTurn(): void {
    this.turn = newSpan()
    this.lap = newSpan()
    this.shortSteps = 0
  }

  /** Running out of memory counts as a lost trial, so that it is not tried again soon. */
  noRoom(): void {
    this.lastTrial = { ms: 2 * Math.max(LAP_MS, this.lastTrial?.ms ?? 0), speed: 0 }
    this.startTurn()
  }

  /** Asked before each direct step, of a move that has `ahead` generations to go. */
  favoursHashLife(step: number, ahead: number): boolean {
    const { turn, lap, lastTrial } = this
    const { shortStep, longRun } = this.handicap
    if (lap.ms >= LAP_MS) this.lap = newSpan()
    if (ahead < shortStep) return false
    const isLongRun = Math.max(step, turn.generations) >= longRun
    if (!lastTrial && isLongRun && ahead >= longRun) return true
    // The first lap of a turn is slowed by setting up, and says little.
    if (lap.ms < LAP_MS || lap.ms === turn.ms) return false
    const speed = (this.tileSpeed = lap.generations / lap.ms)
    if (ahead / speed < (isLongRun ? QUICK_STEP_MS : QUICK_JUMP_MS)) return false
    return !lastTrial || speed < lastTrial.speed || turn.ms > TURN_IN_TRIALS * lastTrial.ms
  }

  /** Asked before each step of HashLife. It looks at the cells only once in a while. */
  favoursTiles(cells: () => CellTree): boolean {
    if (this.shortSteps >= this.shortRun) {
      this.shortRun *= 2
      return true
    }
    const { generations, ms, work } = this.lap
    if (work < this.trialWork) return false
    const speed = generations / ms
    this.lastTrial = { ms, speed }
    this.trialWork *= 2
    this.lap = newSpan()
    return this.tileSpeed === undefined
      ? work > this.handicap.workPerTile * generations * countTiles(cells())
      : this.tileSpeed > BENEFIT_OF_DOUBT * speed
  }
}
