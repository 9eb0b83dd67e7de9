import { lowestBit } from '../../pattern/bits'
import {
  ALARM_LIST,
  AROUND,
  AWAKE_LIST,
  AWAKE_SIDES,
  link,
  opposite,
  REACH,
  SELF,
  SIDES,
  VOID,
} from './layout'
import type { Tile, Tiles } from './tiles'

/** Waking a tile costs more than stepping it, so tiles go to sleep only once in this many generations. */
const REVIEW_PERIOD = 8

export const isAwake = (words: Int32Array, slot: number): boolean =>
  (words[slot + AWAKE_SIDES] & (1 << SELF)) !== 0

/** Decides which tiles are awake: all those that a change touches, and some that one lately did. */
export class Roster {
  /** How many are. */
  awake = 0
  private edited: Tile[] = []
  private untilReview = REVIEW_PERIOD

  constructor(private readonly tiles: Tiles) {}

  noteEdit(tile: Tile, reach: number): void {
    if (!tile.editReach) this.edited.push(tile)
    tile.editReach |= reach
    tile.evenCount = tile.oddCount = undefined
  }

  /** Wakes what edits and the last sweep have touched. If there is no room, it can be tried again. */
  beforeSweep(): void {
    const { workspace } = this.tiles
    for (const { slot, editReach } of this.edited) {
      this.wake(slot, VOID)
      this.wakeAround(slot, editReach)
    }
    for (let slot; (slot = workspace.words[ALARM_LIST]) !== VOID;) {
      this.wakeAround(slot, workspace.words[slot + REACH])
      workspace.words[ALARM_LIST] = workspace.words[slot + ALARM_LIST]
    }
  }

  /** How many sweeps there may be before `afterSweeps`, if none raises an alarm. */
  get due(): number {
    return this.edited.length > 0 ? 1 : this.untilReview
  }

  afterSweeps(count: number): void {
    if (this.edited.length > 0) this.forgetEdits()
    if ((this.untilReview -= count) > 0) return
    this.review()
    this.postponeReview()
  }

  postponeReview(): void {
    this.untilReview = REVIEW_PERIOD
  }

  /** An edited phase does not follow from the other one, so its tile must work it out again. */
  private forgetEdits(): void {
    for (const tile of this.edited) {
      this.tiles.workspace.words[tile.slot + REACH] |= 1 << SELF
      tile.editReach = 0
    }
    this.edited = []
  }

  private wakeAround(slot: number, reach: number): void {
    let sides = reach & ~this.tiles.workspace.words[slot + AWAKE_SIDES]
    for (; sides; sides &= sides - 1) this.wake(this.tiles.beside(slot, lowestBit(sides)), slot)
  }

  /** It goes on the list after its waker, so that a sweep finds neighbours in the cache. */
  private wake(slot: number, waker: number): void {
    const { words } = this.tiles.workspace
    if (isAwake(words, slot)) return
    link(words, AWAKE_LIST, slot, waker)
    this.awake++
    let awakeSides = 1 << SELF
    for (let side = 0; side < SIDES; side++) {
      const near = words[slot + AROUND + side] + AWAKE_SIDES
      awakeSides |= ((words[near] >> SELF) & 1) << side
      words[near] |= 1 << opposite(side)
    }
    words[slot + AWAKE_SIDES] = awakeSides
  }

  /** Sends to sleep every tile that the last sweep's changes do not touch. */
  private review(): void {
    const { words } = this.tiles.workspace
    for (let last = VOID, slot; (slot = words[last + AWAKE_LIST]) !== VOID;) {
      if (words[slot + REACH] || isTouched(words, slot)) last = slot
      else {
        words[last + AWAKE_LIST] = words[slot + AWAKE_LIST]
        this.sleep(slot)
      }
    }
  }

  private sleep(slot: number): void {
    const { words } = this.tiles.workspace
    for (let side = 0; side < SIDES; side++) {
      words[words[slot + AROUND + side] + AWAKE_SIDES] &= ~(1 << opposite(side))
    }
    this.awake--
    const tile = this.tiles.inSlot(slot)
    tile.evenCount = tile.oddCount = undefined
    this.tiles.freeIfEmpty(tile)
  }
}

function isTouched(words: Int32Array, slot: number): boolean {
  let touched = 0
  for (let side = 0; side < SIDES; side++) {
    touched |= words[words[slot + AROUND + side] + REACH] & (1 << opposite(side))
  }
  return touched !== 0
}
