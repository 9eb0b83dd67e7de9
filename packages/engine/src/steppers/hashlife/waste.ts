import { EMPTY, FIRST, RECORD_WORDS, SE, type NodeStore } from './nodeStore'

/** A jump may make each square this many times, on average. */
const MOST_REPEATS = 6
/** So few squares take under a second, however often they repeat. */
const FREE_SQUARES = 2 ** 20
/** With this many, the estimate of distinct squares is good to about 6%. */
const BUCKETS = 256
const [NODE_SEED, LEAF_SEED] = [0x27d4eb2f, 0x165667b1]

/**
 * Counts the squares that one jump makes, and how many of them are distinct. With room for them all
 * it would make each just once, so the ratio is what the memory limit costs it.
 */
export class Waste {
  private made = 0
  /** HyperLogLog: for each bucket of fingerprints, the furthest that the first 1 has been from the top. */
  private readonly ranks = new Uint8Array(BUCKETS)

  /** Records before `firstNew` are older than the jump, or have been counted. */
  constructor(public firstNew: number) {}

  get repeats(): number {
    const distinct = (0.72 * BUCKETS ** 2) / this.ranks.reduce((sum, rank) => sum + 2 ** -rank, 0)
    return this.made / distinct
  }

  get isExcessive(): boolean {
    return this.made > FREE_SQUARES && this.repeats > MOST_REPEATS
  }

  /** Counts the new squares of a store. It writes over the index, so a collection must follow. */
  count({ words, isLeaf, count, leafWords, leafRecords, slots: prints }: NodeStore): void {
    // Collection changes names, so a square is known by a fingerprint of its cells.
    prints[EMPTY] = 0
    for (let name = FIRST; name < count; name += isLeaf[name] ? leafRecords : 1) {
      const leaf = isLeaf[name]
      let print = leaf ? LEAF_SEED : NODE_SEED
      for (let field = 0; field < (leaf ? leafWords : SE + 1); field++) {
        const word = words[RECORD_WORDS * name + field]
        print = mix(print, leaf ? word : prints[word])
      }
      prints[name] = print
      if (name < this.firstNew) continue
      this.made++
      const bucket = print & (BUCKETS - 1)
      this.ranks[bucket] = Math.max(this.ranks[bucket], Math.clz32(print) + 1)
    }
  }
}

function mix(print: number, word: number): number {
  const product = Math.imul(print ^ word, 0x9e3779b1)
  const stirred = Math.imul(product ^ (product >>> 15), 0x85ebca6b)
  return stirred ^ (stirred >>> 13)
}
