/*
 * A batch lists pieces of rows, each within one leaf, as three words:
 *
 *     column    band    row << 16 | bits
 *
 * Columns and bands count leaves. In Z order (nw, ne, sw, se, at every size), the pieces of any square
 * of the tree are side by side, so one pass builds it.
 */
import { unsigned } from './branchless'

export const PIECE = 3

/** A digit of the sort takes this many bits from the column, and as many from the band. */
const DIGIT_BITS = 7
const DIGIT_MASK = 2 ** DIGIT_BITS - 1

/** Each number with a 0 between its bits. */
const spread = (bits: number): number => parseInt(bits.toString(2), 4)

export class Batch {
  private pieces: Int32Array
  private spare: Int32Array
  private end = 0

  constructor(mostPieces: number) {
    this.pieces = new Int32Array(PIECE * mostPieces)
    this.spare = new Int32Array(PIECE * mostPieces)
  }

  get isEmpty(): boolean {
    return this.end === 0
  }

  /** Once it is half full, it ends at a seam between large squares, so that few are built twice. */
  endsBefore(band: number): boolean {
    const { pieces, end } = this
    if (2 * end < pieces.length) return false
    return end === pieces.length || 2 * (band ^ pieces[end - 2]) > Math.abs(band - pieces[1])
  }

  add(column: number, band: number, row: number, bits: number): void {
    const { pieces, end } = this
    const isSameLeaf = end > 0 && pieces[end - 3] === column && pieces[end - 2] === band
    if (isSameLeaf && pieces[end - 1] >> 16 === row) pieces[end - 1] |= bits
    else {
      pieces[end] = column
      pieces[end + 1] = band
      pieces[end + 2] = (row << 16) | bits
      this.end += PIECE
    }
  }

  /** The height of the least square that is centred on the origin and holds every piece. */
  heightRoundOrigin(): number {
    const { pieces, end } = this
    let reach = 0
    for (let at = 0; at < end; at += PIECE) {
      reach |= unsigned(pieces[at]) | unsigned(pieces[at + 1])
    }
    return 33 - Math.clz32(reach)
  }

  /** Empties the batch. The pieces are in Z order, and counted from the corner of such a square. */
  takeSorted(height: number): Int32Array {
    const { end } = this
    const differing = shift(this.pieces, end, 1 << (height - 1))
    for (let bit = 0; differing >> bit; bit += DIGIT_BITS) {
      sortByDigit(this.pieces, this.spare, end, bit)
      ;[this.pieces, this.spare] = [this.spare, this.pieces]
    }
    this.end = 0
    return this.pieces.subarray(0, end)
  }
}

/** Returns the bits in which the places then differ. */
function shift(pieces: Int32Array, end: number, by: number): number {
  let differing = 0
  for (let at = 0; at < end; at += PIECE) {
    differing |= ((pieces[at] += by) ^ pieces[0]) | ((pieces[at + 1] += by) ^ pieces[1])
  }
  return differing
}

const digitOf = (column: number, band: number, bit: number): number =>
  ((column >> bit) & DIGIT_MASK) | (((band >> bit) & DIGIT_MASK) << DIGIT_BITS)

let digitsInZOrder: Int32Array | undefined

function listDigits(): Int32Array {
  const digits = new Int32Array(4 ** DIGIT_BITS)
  for (let digit = 0; digit < digits.length; digit++) {
    digits[spread(digit & DIGIT_MASK) + 2 * spread(digit >> DIGIT_BITS)] = digit
  }
  return digits
}

function sortByDigit(from: Int32Array, to: Int32Array, end: number, bit: number): void {
  const starts = new Int32Array(4 ** DIGIT_BITS)
  for (let at = 0; at < end; at += PIECE) starts[digitOf(from[at], from[at + 1], bit)] += PIECE
  const digits = (digitsInZOrder ??= listDigits())
  for (let index = 0, start = 0; index < digits.length; index++) {
    const length = starts[digits[index]]
    starts[digits[index]] = start
    start += length
  }
  for (let at = 0; at < end; at += PIECE) {
    const column = from[at]
    const band = from[at + 1]
    const digit = digitOf(column, band, bit)
    const place = starts[digit]
    starts[digit] = place + PIECE
    to[place] = column
    to[place + 1] = band
    to[place + 2] = from[at + 2]
  }
}
