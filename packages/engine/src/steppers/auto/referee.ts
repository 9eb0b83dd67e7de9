import type { CellTree } from '../../pattern/tree'
import { countTiles, type Bulk } from './tiles'

export type Contender = 'direct' | 'hashlife'

/** Where HashLife and a kind of tile are level. */
export interface Handicap {
  /** HashLife gains nothing on moves shorter than this, and a run of them ends its turn. */
  readonly shortStep: number
  /** A step this long takes a small pattern to HashLife at once. */
  readonly longStep: number
  /** What one of HashLife's results costs, in the referee's units. */
  readonly costOfResult: number
  /** What a unit of the tiles' `work` costs, likewise. */
  readonly costOfWork: number
  /** What a 32×32 square of busy cells costs for a generation, likewise. */
  readonly costOfTile: number
  /** Past this many tiles for each square that its tree stores, a pattern is too repetitive for them. */
  readonly tilesPerSquare: number
  /** Tiles spend so many of HashLife's warm-ups before its first trial. */
  readonly patience: number
  /** With this many warm-ups' worth of work ahead of them, they give way almost at once. */
  readonly farToGo: number
  /** HashLife gathers speed, and its unfinished work does not show, so tiles must be this much cheaper. */
  readonly benefitOfDoubt: number
  /** A jump this long that nobody watches is left to HashLife in one piece, while memory lasts. */
  readonly blindJump?: number
}

export const BIT_TILES: Handicap = {
  shortStep: 64,
  longStep: 2 ** 13,
  costOfResult: 1,
  costOfWork: 1 / 25,
  costOfTile: 1 / 25,
  tilesPerSquare: 16,
  patience: 1,
  farToGo: 100,
  benefitOfDoubt: 1.5,
}

const SHORT_STEPS_IN_A_RUN = 16
/** The longest that either runs without being looked at. */
const LAP_MS = 15
/** What HashLife costs to warm up: at least, and for each distinct square of a pattern. */
const [LEAST_WARM_UP, WARM_UP_PER_SQUARE] = [20_000, 8]
/** A move that costs less is not worth improving on. */
const TRIFLE = 2000
/** The share of a warm-up that shows the rate of tiles. */
const GLANCE = 1 / 8
/** Tiles whose rate is below this share of their average are quietening, and get another turn. */
const STEADY = 0.8
/** After a lost trial, tiles keep the lead for this many times its last lap. */
const TURN_IN_TRIALS = 6
/** Tiles that prove this much dearer than the trial that they won give way again. */
const RELAPSE = 1.5

/**
 * Decides who steps next. Nothing but running HashLife tells how it will do, so it gets a trial once
 * tiles have spent as much as it would to warm up. If it finds too little to reuse, tiles take over
 * for much longer. Trials double, so HashLife gets its chance however slowly it starts, and yet lost
 * trials stay a small share of the whole.
 *
 * It goes by cost, so a busy machine or a stopped clock misleads nothing. The unit is an ordinary
 * result of HashLife's, which takes up to a microsecond. A rate is a cost for each generation.
 */
export class Referee {
  private readonly warmUp: number
  private lastTrial?: { cost: number; rate: number }
  private tileRate?: number
  private shortRun = SHORT_STEPS_IN_A_RUN
  private shortSteps = 0
  /** The generations of the latest step that got anywhere, since the last switch. */
  private stride = 0
  /** Since the last switch or verdict. */
  private turn = { generations: 0, cost: 0 }

  /** `start` is the size of the first cells. */
  constructor(
    private readonly handicap = BIT_TILES,
    private readonly start: Bulk = { squares: 0, tiles: 0 },
  ) {
    this.warmUp = Math.max(LEAST_WARM_UP, WARM_UP_PER_SQUARE * start.squares)
  }

  /** Notes a step, of a move that had `ahead` generations to go. */
  record(running: Contender, ahead: number, generations: number, work: number): void {
    const { shortStep, costOfWork, costOfResult } = this.handicap
    const cost = work * (running === 'direct' ? costOfWork : costOfResult)
    if (running === 'direct' && generations > 0) this.tileRate = cost / generations
    this.stride = generations || this.stride
    this.turn.generations += generations
    this.turn.cost += cost
    this.shortSteps = ahead < shortStep ? this.shortSteps + 1 : 0
  }

  /** When a step must return, so that it can be judged. */
  lapEnd(running: Contender, step: number, deadline: number): number {
    const { blindJump = Infinity, costOfResult } = this.handicap
    // HashLife can lose by very much only to tiles that step a generation for less than one result.
    const isSafe = (this.tileRate ?? Infinity) >= costOfResult
    const blind = running === 'hashlife' && step >= blindJump && isSafe
    return blind ? deadline : Math.min(deadline, performance.now() + LAP_MS)
  }

  startTurn(): void {
    this.turn = { generations: 0, cost: 0 }
    this.shortSteps = this.stride = 0
  }

  /** Running out of memory counts as a lost trial, so that it is not tried again soon. */
  noRoom(): void {
    this.lastTrial = { cost: 2 * (this.lastTrial?.cost ?? this.warmUp), rate: Infinity }
    this.startTurn()
  }

  /** Asked before each direct step. */
  favoursHashLife(step: number, ahead: number): boolean {
    const { turn, lastTrial, warmUp, tileRate = 0 } = this
    const { shortStep, longStep, patience, farToGo } = this.handicap
    if (!lastTrial && step >= (longStep * warmUp) / LEAST_WARM_UP) return true
    if (ahead < shortStep || turn.generations === 0 || ahead * tileRate < TRIFLE) return false
    if (lastTrial && tileRate > RELAPSE * lastTrial.rate) return true
    // A rate that has outgrown its average is taken to grow as much again.
    const growth = (tileRate * turn.generations) / turn.cost
    const toGo = ahead * tileRate * Math.max(1, growth)
    const allowance = lastTrial
      ? TURN_IN_TRIALS * lastTrial.cost
      : warmUp * (toGo > farToGo * warmUp ? GLANCE : patience)
    if (turn.cost < allowance) return false
    this.turn = { generations: 0, cost: 0 }
    return growth >= STEADY
  }

  /** Asked before each step of HashLife. It looks at the cells only if it seems to lose to tiles that have never stepped them. */
  favoursTiles(cells: () => CellTree): boolean {
    if (this.shortSteps >= this.shortRun) {
      this.shortRun *= 2
      return true
    }
    const { turn, lastTrial } = this
    if (turn.cost < 2 * (lastTrial?.cost ?? this.warmUp)) return false
    // A lap that finished nothing went on an instalment that is about as long as the last.
    const rate = turn.cost / (turn.generations || this.stride)
    this.lastTrial = { cost: turn.cost, rate }
    this.turn = { generations: 0, cost: 0 }
    // The first lap of all is spent warming up, and says little.
    if (!lastTrial) return false
    const { costOfTile, benefitOfDoubt } = this.handicap
    const losesTo = (tileRate: number): boolean => rate > benefitOfDoubt * tileRate
    return (
      losesTo(this.tileRate ?? costOfTile * this.start.tiles) &&
      losesTo((this.tileRate ??= costOfTile * countTiles(cells())))
    )
  }
}
