import { assemble, type WasmFunction } from '../../kernel/wasm'
import { WORK_BETWEEN_CLOCKS, type Evolution } from '../evolution'
import { NodeStore, wordsInLeaf, type Block, type LeafShape } from '../nodeStore'
import { PAST_DEADLINE } from '../signals'
import { advance, inTwoParts, takeCentres } from './emitAdvance'
import { find, index, MIXERS, NODE } from './emitIndex'
import { joinAll } from './emitJoinAll'
import {
  BY_HOP,
  BY_LEAP,
  BY_NOTHING,
  HELPERS,
  CENTRES,
  KEYS,
  LEAF,
  MOST_BATCH,
  PLAN,
  PLAN_BYTES,
  RECORDS,
  TRAIL,
  VARIABLES,
} from './layout'

const PAGE_BYTES = 2 ** 16
/** With no deadline, the clock is read only to keep the count of work within 32 bits. */
const WORK_UNWATCHED = 2 ** 30
/** A collection must keep all that a batch is working on, so a small store has small batches. */
const RECORDS_PER_BATCHED = 2 ** 14

interface Exports {
  findNode(address: number): number
  findLeaf(address: number): number
  index(node: number, end: number): number
  advance(list: number, end: number, level: number, by: number): void
}

/**
 * Compiles the recursion around a base case. Its first function takes a node of four leaves and a
 * number of generations, and gives the leaf at its centre.
 */
export function compile(shape: LeafShape, ...baseCase: WasmFunction[]): WebAssembly.Module {
  const leaf = { isLeaf: true, vectors: wordsInLeaf(shape) / 4 }
  const functions = [
    find(NODE),
    find(leaf),
    joinAll,
    advance(shape.level),
    takeCentres(shape.level),
    inTwoParts,
    index(leaf),
    ...baseCase,
  ]
  return new WebAssembly.Module(assemble(functions, HELPERS))
}

/** A store in WebAssembly's memory, and the recursion that runs there. */
export class CompiledEvolution extends NodeStore implements Evolution {
  readonly store = this
  private readonly exports: Exports
  /** What `work` will be when the clock is next read. */
  private clockAt = 0

  /** `learn` is for a base case that asks the rule. It gets the memory's words, and an entry's place. */
  constructor(
    memoryLimit: number,
    shape: LeafShape,
    module: WebAssembly.Module,
    learn?: (words: Int32Array, entry: number) => void,
  ) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(RECORDS / PAGE_BYTES) })
    super(memoryLimit, shape, blockOf(memory))
    this.head.set(MIXERS, VARIABLES.mixers)
    const batch = Math.min(MOST_BATCH, Math.ceil(this.capacity / RECORDS_PER_BATCHED))
    this.head[VARIABLES.batchBytes] = 4 * batch
    const env = {
      memory,
      makeRoom: () => this.makeRoom(),
      readClock: () => this.readClock(),
      learn: (address: number) => learn?.(this.head, address / 4),
    }
    this.exports = new WebAssembly.Instance(module, { env }).exports as unknown as Exports
  }

  get work(): number {
    return this.clockAt - this.head[VARIABLES.untilClock]
  }

  takeTrail(): Int32Array {
    const trail = this.head.subarray(TRAIL / 4, this.head[VARIABLES.trailEnd] / 4)
    this.head[VARIABLES.trailEnd] = TRAIL
    return trail
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    const { head } = this
    head[KEYS / 4] = nw
    head[KEYS / 4 + 1] = ne
    head[KEYS / 4 + 2] = sw
    head[KEYS / 4 + 3] = se
    return this.exports.findNode(KEYS)
  }

  leaf(cells: Int32Array): number {
    this.head.set(cells, LEAF / 4)
    return this.exports.findLeaf(LEAF)
  }

  hop(node: number, level: number, generations: number): number {
    this.plan(level, generations)
    this.windClock()
    this.head[TRAIL / 4] = node
    this.exports.advance(TRAIL, TRAIL + 4, level, BY_HOP)
    this.takeTrail()
    return this.head[CENTRES / 4]
  }

  protected index(node: number, end: number): number {
    return this.exports.index(node, end)
  }

  /** All the hops of one level are alike, so they are split into their parts just once. */
  private plan(level: number, generations: number): void {
    for (; generations > 0 && level > this.leafLevel; level--) {
      const halfLeap = 2 ** level / 8
      const rest = generations % halfLeap
      const parts =
        generations < halfLeap ? [BY_NOTHING, BY_HOP] : [rest ? BY_HOP : BY_NOTHING, BY_LEAP]
      this.head.set([generations, generations / 2 ** 32, ...parts], (PLAN + PLAN_BYTES * level) / 4)
      generations = rest
    }
  }

  private windClock(): void {
    const work = this.deadline === Infinity ? WORK_UNWATCHED : WORK_BETWEEN_CLOCKS
    this.clockAt = this.work + work
    this.head[VARIABLES.untilClock] = work
  }

  private readClock(): void {
    this.windClock()
    if (performance.now() > this.deadline) throw PAST_DEADLINE
  }
}

const blockOf = (memory: WebAssembly.Memory): Block => ({
  start: RECORDS,
  grow(bytes) {
    memory.grow(Math.ceil(bytes / PAGE_BYTES) - memory.buffer.byteLength / PAGE_BYTES)
    return memory.buffer
  },
})
