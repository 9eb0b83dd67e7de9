import { highestBit } from '../bits'
import { LEAF_LEVEL, LEAF_SIZE } from '../tree'
import { PIECE } from './batch'
import { CHUNK, type BulkPool } from './bulkPool'

/** A square's height counts the levels above its leaves. Those of one cell are remembered up to this. */
export const LONE_HEIGHT = 6
const APART = 32
const LEAF_WORDS = LEAF_SIZE / 2

/** Builds squares from the pieces of a sorted batch. They become a list of squares, which rises a level at a time. */
export class Squares {
  private pieces: Int32Array = new Int32Array(0)
  // For each item of the list: its first piece, its height, its id, and the height at which it joins the one before.
  private readonly firsts: Int32Array
  private readonly heights: Int8Array
  private readonly ids: Int32Array
  private readonly joins: Int8Array
  /** The id of each square of one cell, by its size and that cell's place. */
  private readonly loneSquares = new Int32Array(2 * (LEAF_SIZE << LONE_HEIGHT) ** 2)
  private readonly record = new Int32Array(LEAF_WORDS)
  // The records that wait for their ids, and their places in the list.
  private waiting = 0
  private readonly chunk = new Int32Array(CHUNK * LEAF_WORDS)
  private readonly chunkRows = new Uint16Array(this.chunk.buffer)
  private readonly chunkItems = new Int32Array(CHUNK)
  private readonly chunkIds = new Int32Array(CHUNK)

  constructor(
    private readonly nodes: BulkPool,
    private readonly leaves: BulkPool,
    mostPieces: number,
  ) {
    this.firsts = new Int32Array(mostPieces)
    this.heights = new Int8Array(mostPieces)
    this.ids = new Int32Array(mostPieces)
    this.joins = new Int8Array(mostPieces + 1)
  }

  /** The square that holds all the pieces. */
  build(pieces: Int32Array, height: number): number {
    this.pieces = pieces
    const count = this.findJoins()
    this.findLoneCells(count)
    let length = this.makeLeaves(count)
    for (let next = 1; next <= height; next++) length = this.rise(length, next)
    return this.ids[0]
  }

  /** Drops repeated pieces, lest a cell that is written twice seem to have company, and counts the rest. */
  private findJoins(): number {
    const { pieces, joins } = this
    let count = 1
    for (let at = PIECE; at < pieces.length; at += PIECE) {
      const to = PIECE * count
      const apart = (pieces[at] ^ pieces[to - 3]) | (pieces[at + 1] ^ pieces[to - 2])
      if ((apart | (pieces[at + 2] ^ pieces[to - 1])) === 0) continue
      if (to < at) pieces.copyWithin(to, at, at + PIECE)
      joins[count++] = 32 - Math.clz32(apart)
    }
    joins[0] = joins[count] = APART
    return count
  }

  /** A cell that is alone in its leaf starts as the highest square that it has to itself. Any other piece gets -1. */
  private findLoneCells(count: number): void {
    const { pieces, joins, heights, ids, loneSquares } = this
    for (let piece = 0; piece < count; piece++) {
      const bits = pieces[PIECE * piece + 2] & 0xffff
      const room = Math.min(joins[piece], joins[piece + 1], LONE_HEIGHT + 1)
      const height = (heights[piece] = bits & (bits - 1) ? -1 : room - 1)
      ids[piece] = height < 0 ? 0 : this.placeOf(piece, LEAF_SIZE << height)
    }
    for (let piece = 0; piece < count; piece++) ids[piece] = loneSquares[ids[piece]]
  }

  private placeOf(piece: number, size: number): number {
    const { pieces } = this
    const at = PIECE * piece
    const x = pieces[at] * LEAF_SIZE + highestBit(pieces[at + 2] & 0xffff)
    const y = pieces[at + 1] * LEAF_SIZE + (pieces[at + 2] >> 16)
    return placeIn(size, x, y)
  }

  /** Turns the pieces into a list of leaves and lone cells, and says how long it is. */
  private makeLeaves(count: number): number {
    const { pieces, joins, heights, ids, firsts, chunk, chunkRows } = this
    let length = 0
    for (let piece = 0; piece < count; length++) {
      firsts[length] = piece
      joins[length] = joins[piece]
      const height = heights[piece]
      if (height >= 0) {
        ids[length] = ids[piece] || this.addLone(piece, height)
        piece++
      } else {
        const start = LEAF_WORDS * this.waiting
        for (let word = 0; word < LEAF_WORDS; word++) chunk[start + word] = 0
        do chunkRows[2 * start + (pieces[PIECE * piece + 2] >> 16)] |= pieces[PIECE * piece + 2]
        while (joins[++piece] === 0)
        this.queue(length, this.leaves)
      }
      heights[length] = Math.max(height, 0)
    }
    joins[length] = APART
    this.flush(this.leaves)
    return length
  }

  /** Joins the squares of the list that are just below a height, and says how long it then is. */
  private rise(count: number, height: number): number {
    const { pieces, joins, heights, ids, firsts, chunk } = this
    const below = height - 1
    let length = 0
    for (let item = 0; item < count; length++) {
      firsts[length] = firsts[item]
      joins[length] = joins[item]
      if (heights[item] >= height) {
        heights[length] = heights[item]
        ids[length] = ids[item++]
        continue
      }
      const start = 4 * this.waiting
      chunk[start] = chunk[start + 1] = chunk[start + 2] = chunk[start + 3] = 0
      do {
        const at = PIECE * firsts[item]
        chunk[start + ((pieces[at] >> below) & 1) + 2 * ((pieces[at + 1] >> below) & 1)] = ids[item]
      } while (joins[++item] === height)
      heights[length] = height
      this.queue(length, this.nodes)
    }
    joins[length] = APART
    this.flush(this.nodes)
    return length
  }

  /** The record at the end of the chunk is that of an item of the list. */
  private queue(item: number, pool: BulkPool): void {
    this.chunkItems[this.waiting] = item
    if (++this.waiting === CHUNK) this.flush(pool)
  }

  private flush(pool: BulkPool): void {
    const { ids, chunkIds, chunkItems, waiting } = this
    pool.internAll(this.chunk, waiting, chunkIds)
    const sign = pool === this.leaves ? -1 : 1
    for (let index = 0; index < waiting; index++) ids[chunkItems[index]] = sign * chunkIds[index]
    this.waiting = 0
  }

  private addLone(piece: number, height: number): number {
    const size = LEAF_SIZE << height
    const place = this.placeOf(piece, size)
    return this.lone(size, place, place >> (LEAF_LEVEL + height))
  }

  private lone(size: number, x: number, y: number): number {
    const place = placeIn(size, x, y)
    if (this.loneSquares[place]) return this.loneSquares[place]
    const { record } = this
    if (size === LEAF_SIZE) {
      new Uint16Array(record.fill(0).buffer)[y & (size - 1)] = 1 << (x & (size - 1))
      return (this.loneSquares[place] = -this.leaves.intern(record))
    }
    const half = size >> 1
    const part = this.lone(half, x, y)
    record[0] = record[1] = record[2] = record[3] = 0
    record[(x & half ? 1 : 0) + (y & half ? 2 : 0)] = part
    return (this.loneSquares[place] = this.nodes.add(record, 0))
  }
}

/** Squares of one size have the places from its square up to twice that. */
const placeIn = (size: number, x: number, y: number): number =>
  (size + (y & (size - 1))) * size + (x & (size - 1))
