import { LifeError } from '../errors'
import { MIB } from '../limits'

const MAX_POOL_BYTES = 128 * MIB

/** A slot holds an id, and above it some of the hash, which spares most looks at other records. */
const ID_BITS = 2 ** 25 - 1

const SLAB_WORDS = 2 ** 13
let slab = /* @__PURE__ */ new Int32Array()
let slabUsed = 0

/** New words. A few are cut from a slab, since a buffer of their own costs more than a small tree does. */
function zeros(length: number): Int32Array<ArrayBuffer> {
  if (length > SLAB_WORDS / 8) return new Int32Array(length)
  if (slabUsed + length > slab.length) [slab, slabUsed] = [new Int32Array(SLAB_WORDS), 0]
  return slab.subarray(slabUsed, (slabUsed += length))
}

/** Numbers records of a fixed width, giving equal records one number. Record 0 is all zeros. */
export class RecordPool {
  words: Int32Array
  count = 1
  #slots = zeros(32)

  constructor(private readonly width: number) {
    this.words = zeros(16 * width)
  }

  intern(record: Int32Array): number {
    if (this.#matches(0, record)) return 0
    if (2 * this.count === this.#slots.length) this.#grow()
    const mask = this.#slots.length - 1
    const hash = this.#hash(record, 0)
    let slot = hash & mask
    for (let entry; (entry = this.#slots[slot]) !== 0; slot = (slot + 1) & mask) {
      if (((entry ^ hash) & ~ID_BITS) === 0 && this.#matches(entry & ID_BITS, record))
        return entry & ID_BITS
    }
    // For so few words, a loop is several times faster than set().
    const start = this.count * this.width
    for (let index = 0; index < this.width; index++) this.words[start + index] = record[index]
    this.#slots[slot] = (hash & ~ID_BITS) | this.count
    return this.count++
  }

  /** The records in use, without the spare room. */
  copy(): Int32Array<ArrayBuffer> {
    return this.words.slice(0, this.count * this.width)
  }

  #matches(id: number, record: Int32Array): boolean {
    for (let index = 0; index < this.width; index++) {
      if (this.words[id * this.width + index] !== record[index]) return false
    }
    return true
  }

  #hash(words: Int32Array, start: number): number {
    let hash = 0
    for (let index = 0; index < this.width; index++) {
      hash = Math.imul(hash ^ words[start + index], 0x9e3779b1)
      hash ^= hash >>> 15
    }
    return hash
  }

  #grow(): void {
    const words = (this.words = doubled(this.words))
    this.#slots = zeros(2 * this.#slots.length)
    const mask = this.#slots.length - 1
    for (let id = 1; id < this.count; id++) {
      const hash = this.#hash(words, id * this.width)
      let slot = hash & mask
      while (this.#slots[slot] !== 0) slot = (slot + 1) & mask
      this.#slots[slot] = (hash & ~ID_BITS) | id
    }
  }
}

/** The same words with as much room again, within the limit for a pool. */
export function doubled(words: Int32Array): Int32Array<ArrayBuffer> {
  if (2 * words.byteLength > MAX_POOL_BYTES) {
    throw new LifeError(
      'out-of-memory',
      `The pattern is too detailed to store: it passes the limit of ${MAX_POOL_BYTES / MIB} MiB.`,
    )
  }
  const more = zeros(2 * words.length)
  more.set(words)
  return more
}
