import { highestBit } from '../bits'
import { LEAF_SIZE } from '../tree'
import { PIECE } from './batch'
import { lesser } from './branchless'
import type { BulkPool } from './bulkPool'
import { CHUNK, Prefetcher } from './prefetcher'

/** A square's height counts the levels above its leaves. Those of one cell are remembered up to this. */
export const LONE_HEIGHT = 6
const APART = 32
const NONE = -1
const LEAF_WORDS = LEAF_SIZE / 2

/**
 * Builds squares from the pieces of a sorted batch, a level at a time. A square is a stretch of pieces,
 * and goes by its first. It leads if it is also the first of its parent's quarters.
 */
export class Squares {
  private pieces: Int32Array = new Int32Array(0)
  /** For each piece, the height at which it joins the one before. */
  private readonly joins: Int8Array
  /** For each square, its id, and the piece after its last. */
  private readonly ids: Int32Array
  private readonly ends: Int32Array
  /** For each height, a list of the squares that lead there, linked by `nextLeaders`. */
  private readonly leaders = new Int32Array(APART + 1)
  private readonly nextLeaders: Int32Array
  /** The id of each square of one cell, by its size and that cell's place. Place 0 is for other pieces. */
  private readonly loneSquares = new Int32Array(2 * (LEAF_SIZE << LONE_HEIGHT) ** 2)
  private readonly prefetcher = new Prefetcher()
  private readonly record = new Int32Array(LEAF_WORDS)
  // The records that wait for their ids, and their squares.
  private waiting = 0
  private readonly chunk = new Int32Array(CHUNK * LEAF_WORDS)
  private readonly chunkRows = new Uint16Array(this.chunk.buffer)
  private readonly chunkSquares = new Int32Array(CHUNK)
  private readonly chunkIds = new Int32Array(CHUNK)

  constructor(
    private readonly nodes: BulkPool,
    private readonly leaves: BulkPool,
    mostPieces: number,
  ) {
    this.ids = new Int32Array(mostPieces)
    this.ends = new Int32Array(mostPieces)
    this.nextLeaders = new Int32Array(mostPieces)
    this.joins = new Int8Array(mostPieces + 1)
    this.loneSquares[0] = NONE
  }

  /** The square that holds all the pieces. */
  build(pieces: Int32Array, height: number): number {
    this.pieces = pieces
    const count = this.findJoins()
    this.leaders.fill(NONE)
    this.findLoneCells(count)
    this.makeLoneSquares(count)
    this.makeLeaves()
    for (let next = 1; next <= height; next++) this.rise(next)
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

  /** A cell that is alone in its leaf starts as the highest square that it has to itself. */
  private findLoneCells(count: number): void {
    const { pieces, joins, ids, ends } = this
    for (let piece = 0; piece < count; piece++) {
      const bits = pieces[PIECE * piece + 2] & 0xffff
      const room = lesser(lesser(joins[piece], joins[piece + 1]), LONE_HEIGHT + 1)
      const above = room * Number((bits & (bits - 1)) === 0)
      ids[piece] = Number(above > 0) * this.placeOf(piece, (LEAF_SIZE / 2) << above)
      ends[piece] = piece + 1
      this.enlist(piece, above)
    }
  }

  /** Turns their places into ids. */
  private makeLoneSquares(count: number): void {
    const { ids, loneSquares, prefetcher } = this
    for (let from = 0; from < count; from += CHUNK) {
      const to = Math.min(count, from + CHUNK)
      prefetcher.places.set(ids.subarray(from, to))
      prefetcher.fetch(loneSquares, to - from)
      for (let piece = from; piece < to; piece++) {
        ids[piece] = loneSquares[ids[piece]] || this.addLone(ids[piece])
      }
    }
  }

  /** Lists a square, if it leads at the next height. Those that do not go to a list that is never read. */
  private enlist(square: number, height: number): void {
    const list = APART - Number(this.joins[square] > height) * (APART - height)
    this.nextLeaders[square] = this.leaders[list]
    this.leaders[list] = square
  }

  private placeOf(piece: number, size: number): number {
    const { pieces } = this
    const at = PIECE * piece
    const x = pieces[at] * LEAF_SIZE + highestBit(pieces[at + 2] & 0xffff)
    const y = pieces[at + 1] * LEAF_SIZE + (pieces[at + 2] >> 16)
    return placeIn(size, x, y)
  }

  private makeLeaves(): void {
    const { pieces, joins, ends, nextLeaders, chunkRows } = this
    for (let leader = this.leaders[0], next; leader !== NONE; leader = next) {
      next = nextLeaders[leader]
      const start = 2 * LEAF_WORDS * this.waiting
      let piece = leader
      do chunkRows[start + (pieces[PIECE * piece + 2] >> 16)] |= pieces[PIECE * piece + 2]
      while (joins[++piece] === 0)
      ends[leader] = piece
      this.enlist(leader, 1)
      this.queue(leader, this.leaves)
    }
    this.flush(this.leaves)
  }

  /** Makes the squares of a height from those just below it. */
  private rise(height: number): void {
    const { pieces, joins, ids, ends, nextLeaders, chunk } = this
    const below = height - 1
    for (let leader = this.leaders[height], next; leader !== NONE; leader = next) {
      next = nextLeaders[leader]
      const start = 4 * this.waiting
      let square = leader
      do {
        const at = PIECE * square
        chunk[start + ((pieces[at] >> below) & 1) + 2 * ((pieces[at + 1] >> below) & 1)] =
          ids[square]
      } while (joins[(square = ends[square])] === height)
      ends[leader] = square
      this.enlist(leader, height + 1)
      this.queue(leader, this.nodes)
    }
    this.flush(this.nodes)
  }

  /** The record at the end of the chunk is the square's. */
  private queue(square: number, pool: BulkPool): void {
    this.chunkSquares[this.waiting] = square
    if (++this.waiting === CHUNK) this.flush(pool)
  }

  private flush(pool: BulkPool): void {
    const { ids, chunkIds, chunkSquares, waiting } = this
    pool.internAll(this.chunk, waiting, chunkIds)
    const sign = pool === this.leaves ? -1 : 1
    for (let index = 0; index < waiting; index++) ids[chunkSquares[index]] = sign * chunkIds[index]
    this.chunk.fill(0, 0, waiting * pool.width)
    this.waiting = 0
  }

  private addLone(place: number): number {
    const level = highestBit(place) >> 1
    return this.lone(1 << level, place, place >> level)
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
