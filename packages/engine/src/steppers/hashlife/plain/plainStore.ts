import {
  EMPTY,
  HOP,
  LEAP,
  NE,
  NodeStore,
  NW,
  SE,
  STORE_VARIABLES,
  SW,
  UNKNOWN,
  type Block,
  type LeafShape,
} from '../nodeStore'

function heapBlock(): Block {
  let old = new Uint8Array(0)
  return {
    start: 8 * Object.keys(STORE_VARIABLES).length,
    grow(bytes) {
      const grown = new Uint8Array(bytes)
      grown.set(old)
      return (old = grown).buffer
    },
  }
}

/** A store that looks squares up in JavaScript. */
export class PlainStore extends NodeStore {
  constructor(memoryLimit: number, shape: LeafShape) {
    super(memoryLimit, shape, heapBlock())
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === EMPTY) return EMPTY
    const { slots, words } = this
    const mask = slots.length - 1
    const hash = hashNode(nw, ne, sw, se)
    for (let slot = hash & mask, entry; (entry = slots[slot]) !== 0; slot = (slot + 1) & mask) {
      if (((entry ^ hash) & ~mask) !== 0) continue
      const at = (entry & mask) << 3
      const north = (words[at + NW] ^ nw) | (words[at + NE] ^ ne)
      const south = (words[at + SW] ^ sw) | (words[at + SE] ^ se)
      if ((north | south) === 0) return entry & mask
    }
    const node = this.claim(hash, 1)
    const [records, at] = [this.words, node << 3]
    records[at + NW] = nw
    records[at + NE] = ne
    records[at + SW] = sw
    records[at + SE] = se
    records[at + LEAP] = records[at + HOP] = UNKNOWN
    this.isLeaf[node] = 0
    return node
  }

  leaf(cells: Int32Array): number {
    if (isBlank(cells)) return EMPTY
    const { slots, words, leafWords } = this
    const mask = slots.length - 1
    const hash = hashLeaf(cells, 0, leafWords)
    for (let slot = hash & mask, entry; (entry = slots[slot]) !== 0; slot = (slot + 1) & mask) {
      if (((entry ^ hash) & ~mask) !== 0) continue
      const at = (entry & mask) << 3
      let same = 0
      while (same < leafWords && words[at + same] === cells[same]) same++
      if (same === leafWords) return entry & mask
    }
    const leaf = this.claim(hash, this.leafRecords)
    this.words.set(cells, leaf << 3)
    this.isLeaf[leaf] = 1
    return leaf
  }

  protected index(node: number, end: number): number {
    const { words, isLeaf, leafWords, leafRecords } = this
    for (; node < end; node += isLeaf[node] ? leafRecords : 1) {
      const at = node << 3
      const hash = isLeaf[node]
        ? hashLeaf(words, at, leafWords)
        : hashNode(words[at + NW], words[at + NE], words[at + SW], words[at + SE])
      this.enter(node, hash)
    }
    return node
  }

  private claim(hash: number, records: number): number {
    const name = this.count
    while (name + records > this.room) this.makeRoom()
    this.enter(name, hash)
    this.count = name + records
    return name
  }

  private enter(name: number, hash: number): void {
    const { slots } = this
    const mask = slots.length - 1
    let slot = hash & mask
    while (slots[slot] !== 0) slot = (slot + 1) & mask
    slots[slot] = (hash & ~mask) | name
  }
}

function isBlank(cells: Int32Array): boolean {
  for (let index = 0; index < cells.length; index++) if (cells[index] !== 0) return false
  return true
}

// A node's hash is never negative and a leaf's always is, so that neither is taken for the other.
// Both fit in 31 bits, which JavaScript engines pass around without allocating.

function hashNode(nw: number, ne: number, sw: number, se: number): number {
  const north = Math.imul(nw, 0x9e3779b1) + Math.imul(ne, 0x85ebca6b)
  const south = Math.imul(sw, 0xc2b2ae35) + Math.imul(se, 0x27d4eb2f)
  const sum = (north + south) | 0
  return (sum ^ (sum >>> 15)) & 0x3fffffff
}

function hashLeaf(words: Int32Array, at: number, length: number): number {
  let hash = 0
  for (const end = at + length; at < end; at++) {
    hash = Math.imul(hash ^ words[at], 0x9e3779b1)
    hash ^= hash >>> 15
  }
  return hash | -0x40000000
}
