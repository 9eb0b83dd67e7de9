/*
 * A RecordPool for millions of squares, where the time goes to missing the processor's cache. Records come
 * in chunks, and the memory that each will need is read first in a short loop, so that the misses overlap.
 */
import { doubled } from '../recordPool'

export const CHUNK = 128
const MOST_EXPECTED = 2 ** 21

export class BulkPool {
  words: Int32Array
  /** What was read ahead, lest the compiler drop those reads. */
  readAhead = 0
  private count = 1
  /** Pairs of a hash and an id, placed by the hash's top bits, so that growing keeps their order. */
  private slots: Int32Array
  private hashed = 0
  private readonly hashes = new Int32Array(CHUNK)

  constructor(
    readonly width: number,
    expected: number,
  ) {
    const room = 2 ** Math.ceil(Math.log2(Math.min(Math.max(expected, 16), MOST_EXPECTED)))
    this.words = new Int32Array(2 * width * room)
    this.slots = new Int32Array(4 * room)
  }

  intern(record: Int32Array): number {
    return this.holds(0, record, 0) ? 0 : this.search(record, 0, this.hash(record, 0))
  }

  /** Numbers the first `count` records of a chunk. None is empty. */
  internAll(chunk: Int32Array, count: number, ids: Int32Array): void {
    const { hashes, slots, words, width } = this
    for (let index = 0; index < count; index++) hashes[index] = this.hash(chunk, width * index)
    let read = 0
    for (let index = 0; index < count; index++) read ^= slots[this.firstSlot(hashes[index]) + 1]
    for (let index = 0; index < count; index++) {
      const slot = this.firstSlot(hashes[index])
      read ^= words[slots[slot] === hashes[index] ? width * slots[slot + 1] : 0]
    }
    this.readAhead = read
    for (let index = 0; index < count; index++) {
      ids[index] = this.search(chunk, width * index, hashes[index])
    }
  }

  /** Numbers a record that is known to be new. A search will not find it. */
  add(records: Int32Array, start: number): number {
    const { width } = this
    const to = width * this.count
    if (to === this.words.length) this.words = doubled(this.words)
    const { words } = this
    for (let word = 0; word < width; word++) words[to + word] = records[start + word]
    return this.count++
  }

  copy(): Int32Array<ArrayBuffer> {
    return this.words.slice(0, this.width * this.count)
  }

  private hash(records: Int32Array, start: number): number {
    let hash = 0
    for (let at = start; at < start + this.width; at++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ records[at], 0x9e3779b1)
    }
    return hash
  }

  private holds(id: number, records: Int32Array, start: number): boolean {
    const { words, width } = this
    for (let word = 0; word < width; word++) {
      if (words[width * id + word] !== records[start + word]) return false
    }
    return true
  }

  private search(records: Int32Array, start: number, hash: number): number {
    const { slots } = this
    let slot = this.firstSlot(hash)
    for (let id; (id = slots[slot + 1]) !== 0; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] === hash && this.holds(id, records, start)) return id
    }
    const id = (slots[slot + 1] = this.add(records, start))
    slots[slot] = hash
    if (3 * ++this.hashed > slots.length) this.growSlots()
    return id
  }

  private firstSlot(hash: number): number {
    return (hash >>> (Math.clz32(this.slots.length) + 1)) & ~1
  }

  private growSlots(): void {
    const old = this.slots
    const slots = (this.slots = new Int32Array(2 * old.length))
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue
      let slot = this.firstSlot(old[from])
      while (slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1)
      slots[slot] = old[from]
      slots[slot + 1] = old[from + 1]
    }
  }
}
