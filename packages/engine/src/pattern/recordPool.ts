import { LifeError } from '../errors'
import { MIB } from '../limits'

const MAX_POOL_BYTES = 128 * MIB

/** Numbers records of a fixed width, giving equal records one number. Record 0 is all zeros. */
export class RecordPool {
  words: Int32Array
  count = 1
  private slots = new Int32Array(32)

  constructor(private readonly width: number) {
    this.words = new Int32Array(16 * width)
  }

  intern(record: Int32Array): number {
    if (this.matches(0, record)) return 0
    if (2 * this.count === this.slots.length) this.grow()
    const mask = this.slots.length - 1
    let slot = this.hash(record, 0) & mask
    for (; this.slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (this.matches(this.slots[slot], record)) return this.slots[slot]
    }
    this.words.set(record, this.count * this.width)
    return (this.slots[slot] = this.count++)
  }

  /** The records in use, without the spare room. */
  copy(): Int32Array<ArrayBuffer> {
    return this.words.slice(0, this.count * this.width)
  }

  private matches(id: number, record: Int32Array): boolean {
    for (let index = 0; index < this.width; index++) {
      if (this.words[id * this.width + index] !== record[index]) return false
    }
    return true
  }

  private hash(words: Int32Array, start: number): number {
    let hash = 0
    for (let index = 0; index < this.width; index++) {
      hash = Math.imul(hash ^ words[start + index], 0x9e3779b1)
      hash ^= hash >>> 15
    }
    return hash
  }

  private grow(): void {
    if (2 * this.words.byteLength > MAX_POOL_BYTES) {
      throw new LifeError(
        'out-of-memory',
        `The pattern is too detailed to store: it passes the limit of ${MAX_POOL_BYTES / MIB} MiB.`,
      )
    }
    const words = new Int32Array(2 * this.words.length)
    words.set(this.words)
    this.words = words
    this.slots = new Int32Array(2 * this.slots.length)
    const mask = this.slots.length - 1
    for (let id = 1; id < this.count; id++) {
      let slot = this.hash(words, id * this.width) & mask
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask
      this.slots[slot] = id
    }
  }
}
