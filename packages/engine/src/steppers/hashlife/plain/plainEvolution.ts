import { ASKED, LEVELS, WORK_BETWEEN_CLOCKS, type Evolution } from '../evolution'
import {
  EMPTY,
  HOP,
  HOP_LENGTH,
  LEAP,
  NE,
  NW,
  SE,
  SW,
  UNKNOWN,
  type LeafShape,
  type NodeStore,
} from '../nodeStore'
import { centreOf } from '../root'
import { PAST_DEADLINE } from '../signals'
import { PlainStore } from './plainStore'

/** The base case: the leaf at the centre of four, up to half a leaf's side of generations on. */
export type StepLeaves = (store: NodeStore, node: number, generations: number) => number

/**
 * A leap is as far ahead as a square's own cells decide its centre: a quarter of its side. This
 * stands for that many generations at any level, and keeps the hot path in small integers.
 */
const WHOLE_LEAP = -1
const HALF_LEAPS = Array.from({ length: LEVELS }, (_, level) => 2 ** level / 8)

/** The recursion in JavaScript, for where WebAssembly is forbidden or out of memory. */
export class PlainEvolution implements Evolution {
  readonly store: NodeStore
  work = 0
  /** The squares that the unfinished calls have asked about. */
  private readonly trail = new Int32Array(ASKED * LEVELS)
  private trailLength = 0
  private readonly baseLevel: number
  private clockAt = 0

  constructor(
    memoryLimit: number,
    shape: LeafShape,
    private readonly stepLeaves: StepLeaves,
  ) {
    this.store = new PlainStore(memoryLimit, shape)
    this.baseLevel = shape.level + 1
  }

  hop(node: number, level: number, generations: number): number {
    this.clockAt = this.work + WORK_BETWEEN_CLOCKS
    this.trailLength = 0
    return this.knownHop(node, level, generations)
  }

  takeTrail(): Int32Array {
    const trail = this.trail.subarray(0, this.trailLength)
    this.trailLength = 0
    return trail
  }

  /** The centre of a node after a WHOLE_LEAP, or after fewer generations than that. */
  private advance(node: number, level: number, generations: number): number {
    this.trail[this.trailLength++] = node
    if (generations !== WHOLE_LEAP) return this.knownHop(node, level, generations)
    const known = this.store.words[(node << 3) + LEAP]
    return known === UNKNOWN ? this.leap(node, level) : known
  }

  private leap(node: number, level: number): number {
    const result =
      level === this.baseLevel
        ? this.cellByCell(node, this.store.leafSize >> 1)
        : this.inTwoParts(node, level, WHOLE_LEAP, WHOLE_LEAP)
    return (this.store.words[(node << 3) + LEAP] = result)
  }

  /** A node remembers only its latest hop, since one jump never asks it for two. */
  private knownHop(node: number, level: number, generations: number): number {
    if (node === EMPTY) return EMPTY
    const { store } = this
    if (generations === 0)
      return level === this.baseLevel ? this.cellByCell(node, 0) : centreOf(store, node)
    const [hop, length] = [(node << 3) + HOP, (node << 3) + HOP_LENGTH]
    // A hop may be longer than 2^32 generations.
    const [low, high] = [generations | 0, (generations / 2 ** 32) | 0]
    const { words } = store
    if (words[hop] !== UNKNOWN && words[length] === low && words[length + 1] === high)
      return words[hop]

    const halfLeap = HALF_LEAPS[level]
    let result: number
    if (level === this.baseLevel) result = this.cellByCell(node, low)
    else if (generations < halfLeap) result = this.inTwoParts(node, level, 0, generations)
    else result = this.inTwoParts(node, level, generations - halfLeap, WHOLE_LEAP)
    store.words[length] = low
    store.words[length + 1] = high
    return (store.words[hop] = result)
  }

  /** The centre of a node, by two advances of the level below, one after the other. */
  private inTwoParts(node: number, level: number, first: number, second: number): number {
    this.mindClock()
    const { store, trailLength } = this
    const { words } = store
    const below = level - 1

    // Nine overlapping squares: the four quarters, and five that straddle them.
    const nw = store.quarter(node, NW)
    const ne = store.quarter(node, NE)
    const sw = store.quarter(node, SW)
    const se = store.quarter(node, SE)
    const a = nw << 3
    const b = ne << 3
    const c = sw << 3
    const d = se << 3
    const north = store.join(words[a + NE], words[b + NW], words[a + SE], words[b + SW])
    const west = store.join(words[a + SW], words[a + SE], words[c + NW], words[c + NE])
    const middle = store.join(words[a + SE], words[b + SW], words[c + NE], words[d + NW])
    const east = store.join(words[b + SW], words[b + SE], words[d + NW], words[d + NE])
    const south = store.join(words[c + NE], words[d + NW], words[c + SE], words[d + SW])

    // Their centres, after the first part of the time, tile a 3×3 square.
    const r0 = this.advance(nw, below, first)
    const r1 = this.advance(north, below, first)
    const r2 = this.advance(ne, below, first)
    const r3 = this.advance(west, below, first)
    const r4 = this.advance(middle, below, first)
    const r5 = this.advance(east, below, first)
    const r6 = this.advance(sw, below, first)
    const r7 = this.advance(south, below, first)
    const r8 = this.advance(se, below, first)

    // That holds four overlapping squares, whose centres after the second part are the result.
    const laterNw = store.join(r0, r1, r3, r4)
    const laterNe = store.join(r1, r2, r4, r5)
    const laterSw = store.join(r3, r4, r6, r7)
    const laterSe = store.join(r4, r5, r7, r8)
    const result = store.join(
      this.advance(laterNw, below, second),
      this.advance(laterNe, below, second),
      this.advance(laterSw, below, second),
      this.advance(laterSe, below, second),
    )
    this.trailLength = trailLength
    return result
  }

  private cellByCell(node: number, generations: number): number {
    this.mindClock()
    return this.stepLeaves(this.store, node, generations)
  }

  private mindClock(): void {
    if (++this.work < this.clockAt) return
    this.clockAt = this.work + WORK_BETWEEN_CLOCKS
    if (performance.now() > this.store.deadline) throw PAST_DEADLINE
  }
}
