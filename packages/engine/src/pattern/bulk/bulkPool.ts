/*
 * A RecordPool for millions of squares, where the time goes to missing the processor's cache.
 *
 * - Records come in chunks, and the memory that each will need is prefetched.
 * - A node is first sought in its home, which is the number of its newest quarter. Most nodes have a
 *   quarter that was made just before them and has no other parent, so their homes are free, lie side
 *   by side, and keep them out of the hash table.
 */
import { doubled } from '../recordPool'
import { greater, unsigned } from './branchless'
import { CHUNK, Prefetcher } from './prefetcher'

const MOST_EXPECTED = 2 ** 21
/** A node is so many words, and a leaf twice that. */
const QUAD = 4
/** An entry of either table is an id, and above it some of the hash, which spares most comparisons. */
const ID_BITS = 2 ** 23 - 1

const isLikely = (entry: number, hash: number): boolean => ((entry ^ hash) & ~ID_BITS) === 0

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1)
  return product ^ (product >>> 15)
}

export class BulkPool {
  words: Int32Array
  private count = 1
  private readonly homes: Int32Array
  private slots: Int32Array
  private hashed = 0
  private readonly prefetcher = new Prefetcher()
  private readonly chunkHashes = new Int32Array(CHUNK)
  private readonly chunkHomes = new Int32Array(CHUNK)

  constructor(
    readonly width: number,
    expected: number,
  ) {
    const room = 2 * 2 ** Math.ceil(Math.log2(Math.min(Math.max(expected, 16), MOST_EXPECTED)))
    this.words = new Int32Array(width * room)
    this.slots = new Int32Array(room)
    // A leaf has no quarters, so all but the first find their one home taken.
    this.homes = new Int32Array(width === QUAD ? room : 1)
  }

  intern(record: Int32Array): number {
    if (this.holds(0, record, 0)) return 0
    return this.search(record, 0, this.hash(record, 0), this.home(record, 0))
  }

  /** Numbers the first `count` records of a chunk. None is empty. */
  internAll(chunk: Int32Array, count: number, ids: Int32Array): void {
    const { chunkHashes, chunkHomes, width } = this
    for (let index = 0; index < count; index++) {
      chunkHashes[index] = this.hash(chunk, width * index)
      chunkHomes[index] = this.home(chunk, width * index)
    }
    this.prefetch(count)
    for (let index = 0; index < count; index++) {
      ids[index] = this.search(chunk, width * index, chunkHashes[index], chunkHomes[index])
    }
  }

  /** Numbers a record that is known to be new. A search will not find it. */
  add(records: Int32Array, start: number): number {
    const { width } = this
    const to = width * this.count
    if (to === this.words.length) this.words = doubled(this.words)
    const { words } = this
    for (let at = to, from = start; at < to + width; at += QUAD, from += QUAD) {
      words[at] = records[from]
      words[at + 1] = records[from + 1]
      words[at + 2] = records[from + 2]
      words[at + 3] = records[from + 3]
    }
    return this.count++
  }

  copy(): Int32Array<ArrayBuffer> {
    return this.words.slice(0, this.width * this.count)
  }

  /** Fetches each home, then the slot if the home is taken, and then the record if it is a likely match. */
  private prefetch(count: number): void {
    const { prefetcher, chunkHashes, chunkHomes, homes, slots, width } = this
    const { places } = prefetcher
    places.set(chunkHomes)
    prefetcher.fetch(homes, count)
    // Products stand in for branches.
    for (let index = 0; index < count; index++) {
      places[index] = Number(homes[places[index]] !== 0) * (chunkHashes[index] & (slots.length - 1))
    }
    prefetcher.fetch(slots, count)
    for (let index = 0; index < count; index++) {
      const entry = slots[places[index]]
      places[index] = Number(isLikely(entry, chunkHashes[index])) * width * (entry & ID_BITS)
    }
    prefetcher.fetch(this.words, count)
  }

  private hash(records: Int32Array, start: number): number {
    let hash = 0
    for (let at = start, end = start + this.width; at < end; at += QUAD) {
      hash = mix(
        mix(mix(mix(hash, records[at]), records[at + 1]), records[at + 2]),
        records[at + 3],
      )
    }
    return hash
  }

  private home(records: Int32Array, at: number): number {
    const north = greater(unsigned(records[at]), unsigned(records[at + 1]))
    const south = greater(unsigned(records[at + 2]), unsigned(records[at + 3]))
    return greater(north, south) & (this.homes.length - 1)
  }

  private holds(id: number, records: Int32Array, start: number): boolean {
    const { words, width } = this
    let differing = 0
    for (let at = width * id, from = start; from < start + width; at += QUAD, from += QUAD) {
      differing |= (words[at] ^ records[from]) | (words[at + 1] ^ records[from + 1])
      differing |= (words[at + 2] ^ records[from + 2]) | (words[at + 3] ^ records[from + 3])
    }
    return differing === 0
  }

  private search(records: Int32Array, start: number, hash: number, home: number): number {
    const { slots } = this
    let table = this.homes
    let at = home
    for (let entry, probe = hash; (entry = table[at]) !== 0; table = slots) {
      const id = entry & ID_BITS
      if (isLikely(entry, hash) && this.holds(id, records, start)) return id
      at = probe & (slots.length - 1)
      probe = at + 1
    }
    const id = this.add(records, start)
    table[at] = (hash & ~ID_BITS) | id
    if (table === slots && 3 * ++this.hashed > 2 * slots.length) this.growSlots()
    return id
  }

  private growSlots(): void {
    const old = this.slots
    const slots = (this.slots = new Int32Array(2 * old.length))
    const mask = slots.length - 1
    for (let from = 0; from < old.length; from++) {
      if (old[from] === 0) continue
      let slot = this.hash(this.words, this.width * (old[from] & ID_BITS)) & mask
      while (slots[slot] !== 0) slot = (slot + 1) & mask
      slots[slot] = old[from]
    }
  }
}
