import { LifeError } from '../../errors'
import { MIB, spell } from '../../limits'
import type { Rule } from '../../rules/rule'
import type { KernelKind } from './support'

/** Any kind of kernel, with the memory that it works in. */
export interface InMemory {
  readonly words: Int32Array
}

/** How one kind of kernel is made for a rule: as a module that exports its functions, or without. */
export interface Recipe<K extends InMemory, R extends Rule = Rule, Circuit = unknown> {
  readonly name: string
  circuitOf(rule: R): Circuit
  emit(circuit: Circuit): Uint8Array<ArrayBuffer>
  plain(rule: R, circuit: Circuit, words: Int32Array): K
}

/** A realm has room for only so many WebAssembly memories, so kernels up to this size share one. */
export const SHARED_WORDS = MIB
const PAGE_WORDS = 2 ** 14
const MOST_CACHED = 32

interface Compiled<K> {
  readonly circuit: unknown
  module?: WebAssembly.Module
  shared?: K
}

const cache = new Map<string, Compiled<InMemory>>()
let sharedMemory: WebAssembly.Memory | undefined
let sharedWords: Int32Array | undefined

/** A kernel with at least `size` words. The garbage collector frees it. */
export function openKernel<K extends InMemory>(
  recipe: Recipe<K>,
  rule: Rule,
  size: number,
  kind: KernelKind,
): K {
  const key = recipe.name + kind + rule.name
  const compiled = (cache.get(key) as Compiled<K> | undefined) ?? {
    circuit: recipe.circuitOf(rule),
  }
  cache.delete(key)
  cache.set(key, compiled)
  if (cache.size > MOST_CACHED) cache.delete([...cache.keys()][0])

  const shared = size <= SHARED_WORDS
  const open = (): K => {
    try {
      if (kind === 'simd') {
        compiled.module ??= new WebAssembly.Module(recipe.emit(compiled.circuit))
        const memory = shared ? (sharedMemory ??= wasmMemory(SHARED_WORDS)) : wasmMemory(size)
        const { exports } = new WebAssembly.Instance(compiled.module, { env: { memory } })
        return { ...exports, words: new Int32Array(memory.buffer) } as InMemory as K
      }
    } catch {
      // No memory is left for WebAssembly, or the module is too large to compile on this thread.
    }
    const words = shared ? (sharedWords ??= plainMemory(SHARED_WORDS)) : plainMemory(size)
    return recipe.plain(rule, compiled.circuit, words)
  }
  return shared ? (compiled.shared ??= open()) : open()
}

const wasmMemory = (size: number): WebAssembly.Memory =>
  new WebAssembly.Memory({ initial: Math.ceil(size / PAGE_WORDS) })

function plainMemory(size: number): Int32Array {
  try {
    return new Int32Array(size)
  } catch {
    throw new LifeError('out-of-memory', `This device cannot spare ${spell(4 * size)} bytes.`)
  }
}
