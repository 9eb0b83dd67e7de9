import { LEAF_LEVEL } from '../pattern/tree'
import type { LeafKernel } from './leafKernel'
import { EMPTY, HOP, LEAP, NE, NW, SE, SW, UNKNOWN, type NodeStore } from './nodeStore'
import { centreOf, pad, trim, type Root } from './root'

/** Thrown to unwind the recursion. What it has worked out is remembered, so a retry loses little. */
export const PAST_DEADLINE = Symbol('The deadline has passed.')

const LEVELS = 64
/** By level, how far ahead a square's own cells decide its centre: a quarter of its side. */
const LEAP_LENGTH = Array.from({ length: LEVELS }, (_, level) => 2 ** (level - 2))
/** More than a retry needs to find its place again, so that every call gets somewhere. */
const STEPS_BETWEEN_CLOCKS = 2 * LEVELS

/** The recursion at the heart of HashLife. README.md explains it. */
export class Evolution {
  /** The squares that the unfinished calls have asked about: at most 13 for each level. */
  private readonly trail = new Int32Array(13 * LEVELS)
  private trailLength = 0
  private deadline = Infinity
  private untilClock = 0

  constructor(
    private readonly store: NodeStore,
    private readonly kernel: LeafKernel,
  ) {}

  /** The plane, some generations on. It may throw PAST_DEADLINE or STORE_FULL, and be called again. */
  jump(root: Root, generations: number, deadline: number): Root {
    const { store } = this
    this.deadline = deadline
    this.untilClock = STEPS_BETWEEN_CLOCKS
    this.trailLength = 0
    // Only the centre comes back, and the cells may spread at one cell a generation.
    while (2 ** (root.level - 1) < generations) root = pad(store, root)
    const { node, level } = pad(store, pad(store, root))
    return trim(store, { node: this.advance(node, level, generations), level: level - 1 })
  }

  /** The squares whose results hold the progress of an interrupted jump. It hands them over once. */
  takeTrail(): Int32Array {
    const trail = this.trail.subarray(0, this.trailLength)
    this.trailLength = 0
    return trail
  }

  /** The centre of a node, from 0 generations on up to a whole leap. */
  private advance(node: number, level: number, generations: number): number {
    if (node === EMPTY) return EMPTY
    this.trail[this.trailLength++] = node
    if (generations !== LEAP_LENGTH[level]) return this.hop(node, level, generations)
    const { words } = this.store
    const leap = (node << 3) + LEAP
    if (words[leap] === UNKNOWN) words[leap] = this.compute(node, level, generations)
    return words[leap]
  }

  /** Less than a leap. A node remembers only its latest hop, as one jump never asks it for two. */
  private hop(node: number, level: number, generations: number): number {
    if (generations === 0) {
      return level === LEAF_LEVEL + 1 ? this.stepLeaves(node, 0) : centreOf(this.store, node)
    }
    const { words, doubles } = this.store
    const hop = (node << 3) + HOP
    const length = (hop + 1) >> 1
    if (words[hop] === UNKNOWN || doubles[length] !== generations) {
      words[hop] = this.compute(node, level, generations)
      doubles[length] = generations
    }
    return words[hop]
  }

  private compute(node: number, level: number, generations: number): number {
    if (--this.untilClock === 0) this.checkClock()
    if (level === LEAF_LEVEL + 1) return this.stepLeaves(node, generations)
    const { store, trailLength } = this
    const { words } = store
    const below = level - 1
    const first = generations > LEAP_LENGTH[below] ? LEAP_LENGTH[below] : 0
    const second = generations - first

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

  /** The base case: a node of four leaves is stepped cell by cell. */
  private stepLeaves(node: number, generations: number): number {
    const { store, kernel } = this
    const { words } = store
    const { leaves } = kernel
    const nw = store.quarter(node, NW) << 3
    const ne = store.quarter(node, NE) << 3
    const sw = store.quarter(node, SW) << 3
    const se = store.quarter(node, SE) << 3
    for (let word = 0; word < 8; word++) {
      leaves[word] = words[nw + word]
      leaves[word + 8] = words[ne + word]
      leaves[word + 16] = words[sw + word]
      leaves[word + 24] = words[se + word]
    }
    kernel.run(generations)
    return store.leaf(leaves)
  }

  private checkClock(): void {
    this.untilClock = STEPS_BETWEEN_CLOCKS
    if (performance.now() > this.deadline) throw PAST_DEADLINE
  }
}
