import { PAST_DEADLINE, STORE_FULL } from './signals'

/**
 * The store is an array of records, eight words each. A square is named by its first record.
 *
 *     a node, one record      | nw | ne | sw | se | leap | hop | the hop's length |
 *     a leaf, a few records   | its cells in reading order, from the low end of each word … |
 *
 * The hot paths write `name << 3` for `name * RECORD_WORDS`, as a shift needs no overflow check.
 */
export const RECORD_WORDS = 8
export const NW = 0
export const NE = 1
export const SW = 2
export const SE = 3
export const LEAP = 4
export const HOP = 5
export const HOP_LENGTH = 6

/** The empty square of every size. It is all zeros: a blank leaf, and its own quarter and leap. */
export const EMPTY = 0
/** The first record after those of EMPTY, which has room for the largest leaf. */
export const FIRST = 4
/** A leap or hop that has not been worked out. */
export const UNKNOWN = -1

/** A leaf is 2^level cells on a side, with so many bits to a cell. */
export interface LeafShape {
  readonly level: number
  readonly cellBits: 1 | 8
}

export const wordsInLeaf = ({ level, cellBits }: LeafShape): number =>
  (cellBits << (2 * level)) >> 5

/**
 * A store's one block of memory. Only the records need to outlast growth, so they come first,
 * and spread into pages that the old index has already paid for.
 *
 *     | variables, and whatever its owner wants | records | leaf flags | slots |
 */
export interface Block {
  /** The byte at which the records begin. */
  readonly start: number
  /** Gives at least so many bytes, which begin as they were, or throws a RangeError. */
  grow(bytes: number): ArrayBuffer
}

/** The first words of a block, where compiled code can see them. Addresses are in bytes. */
export const STORE_VARIABLES = { count: 0, room: 1, flags: 2, slots: 3, mask: 4 }

const RECORD_BYTES = 4 * RECORD_WORDS
/** A record, its population and its leaf flag. */
const RECORD_COST = RECORD_BYTES + 8 + 1
const CACHE_LINE = 64
const [FIRST_SLOTS, MOST_SLOTS] = [2 ** 10, 2 ** 26]
/** A crowded index is quicker than a roomy one, as more of it stays in the cache. */
const MOST_LOAD = 3 / 4
const GROWTH = 2
const INDEX_BATCH = 2 ** 12

/** Every distinct square of cells, stored once and named by an integer. */
export abstract class NodeStore {
  readonly leafLevel: number
  readonly leafSize: number
  readonly leafWords: number
  readonly leafRecords: number
  readonly cellBits: number
  /** The most records that the memory budget allows. */
  capacity: number
  /** Growing may stop at this time, by throwing PAST_DEADLINE. */
  deadline = Infinity
  // Growth replaces all of these arrays, and any new square may bring it on.
  words = new Int32Array(0)
  /** 1 at the name of a leaf, and 0 at that of a node. */
  isLeaf = new Uint8Array(0)
  /**
   * The index from content to name, by linear probing. A slot holds a name in its low bits and the
   * rest of the hash above, so that a probe seldom reads a record that it does not want.
   */
  slots = new Int32Array(0)
  /** The block's words before the records. */
  head = new Int32Array(0)
  private counted = new Float64Array(0)
  private readonly mostSlots: number
  /** The first record that is missing from the index, or Infinity. */
  private unindexed = Infinity

  constructor(
    memoryLimit: number,
    shape: LeafShape,
    private readonly block: Block,
  ) {
    this.leafLevel = shape.level
    this.leafSize = 1 << shape.level
    this.leafWords = wordsInLeaf(shape)
    this.leafRecords = Math.ceil(this.leafWords / RECORD_WORDS)
    this.cellBits = shape.cellBits
    this.mostSlots = Math.min(MOST_SLOTS, 2 ** Math.round(Math.log2(8 + memoryLimit / 32)))
    const affordable = (memoryLimit - 4 * this.mostSlots) / RECORD_COST
    this.capacity = Math.max(FIRST, Math.floor(Math.min(affordable, MOST_LOAD * this.mostSlots)))
    this.resize(FIRST_SLOTS)
    this.count = FIRST
  }

  /** The node with these quarters. */
  abstract join(nw: number, ne: number, sw: number, se: number): number
  /** The leaf with these words. */
  abstract leaf(cells: Int32Array): number
  /** Enters the squares from `node` up to `end` in the index, and returns the next. */
  protected abstract index(node: number, end: number): number

  /** How many records are in use. */
  get count(): number {
    return this.head[STORE_VARIABLES.count]
  }

  protected set count(count: number) {
    this.head[STORE_VARIABLES.count] = count
  }

  /** The count at which the store must grow or be collected. */
  get room(): number {
    return this.isLeaf.length
  }

  /** For each square, 0 until it is counted. */
  get populations(): Float64Array {
    if (this.counted.length < this.room) this.counted = new Float64Array(this.room)
    return this.counted
  }

  quarter(node: number, quarter: number): number {
    return this.words[(node << 3) + quarter]
  }

  cell(leaf: number, x: number, y: number): number {
    const bit = (y * this.leafSize + x) * this.cellBits
    return (this.words[(leaf << 3) + (bit >> 5)] >> bit) & ((1 << this.cellBits) - 1)
  }

  /** Which cells of a leaf's row are not 0, with the leftmost in bit 0. */
  row(leaf: number, y: number): number {
    if (this.cellBits === 1) return this.words[(leaf << 3) + y]
    let occupied = 0
    for (let x = 0; x < this.leafSize; x++) if (this.cell(leaf, x, y)) occupied |= 1 << x
    return occupied
  }

  /** Grows, and keeps every name. Throws STORE_FULL if the budget or the machine has no more to give. */
  makeRoom(): void {
    if (this.room >= this.capacity) throw STORE_FULL
    try {
      this.resize(GROWTH * this.slots.length)
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
      this.capacity = this.room
      throw STORE_FULL
    }
    this.reindex()
  }

  /** Drops the records from `count` on, once the collector has moved those that it keeps. */
  truncate(count: number): void {
    this.count = count
    this.counted = new Float64Array(0)
    this.clearIndex()
  }

  /**
   * After collection or PAST_DEADLINE, this must finish before anything is joined. With millions
   * of records that takes a while, so it stops at the deadline and goes on at the next call.
   */
  reindex(): void {
    const { count } = this
    while (this.unindexed < count) {
      this.unindexed = this.index(this.unindexed, Math.min(count, this.unindexed + INDEX_BATCH))
      if (this.unindexed < count && performance.now() > this.deadline) throw PAST_DEADLINE
    }
    this.unindexed = Infinity
  }

  private clearIndex(): void {
    this.slots.fill(0)
    this.unindexed = FIRST
  }

  /** Allocates before it changes anything, so that a refusal leaves the store whole. */
  private resize(wantedSlots: number): void {
    const { start } = this.block
    const slotCount = Math.min(wantedSlots, this.mostSlots)
    const room = Math.min(this.capacity, MOST_LOAD * slotCount)
    const flags = start + RECORD_BYTES * room
    const slots = CACHE_LINE * Math.ceil((flags + room) / CACHE_LINE)
    const [oldFlags, oldRoom] = [this.isLeaf.byteOffset, this.room]
    const buffer = this.block.grow(slots + 4 * slotCount)

    new Uint8Array(buffer).copyWithin(flags, oldFlags, oldFlags + oldRoom)
    this.head = new Int32Array(buffer, 0, start / 4)
    this.words = new Int32Array(buffer, start, RECORD_WORDS * room)
    this.isLeaf = new Uint8Array(buffer, flags, room)
    this.slots = new Int32Array(buffer, slots, slotCount)
    this.head.set([room, flags, slots, slotCount - 1], STORE_VARIABLES.room)
    this.clearIndex()
  }
}
