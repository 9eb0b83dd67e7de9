import { LifeError } from '../../errors'
import { MIB, spell } from '../../limits'
import { circuitOf, type Circuit } from '../../rules/life/circuit'
import type { LifeRule } from '../../rules/life/lifeRule'
import { plainKernel } from './plain'
import type { WriteSides } from './sides'
import { emitKernel } from './simd'
import type { KernelKind } from './support'
import type { WindowCopier } from './windows'

/**
 * Steps a rectangle of cells by one generation, from one place in `words` to another. Every
 * argument but `rows` counts words. A word is 32 cells, with the leftmost in bit 0.
 *
 *              source   width
 *                 ▼ ◄─────────►
 *             · · · · · · · · · · ·      Each row begins `stride` after the last.
 *             · · █ █ █ █ █ █ █ · ·      The cells all round are read as neighbours.
 *             · · █ █ █ █ █ █ █ · ·      Each further bit of a cell's state is `planeSize` on.
 *             · · · · · · · · · · ·
 *
 * It may run over: the width is rounded up to a multiple of 4.
 */
export type Step = (
  source: number,
  target: number,
  width: number,
  rows: number,
  stride: number,
  planeSize: number,
) => void

/** A rule's stepping code, and the memory that it works in. */
export interface Kernel extends WindowCopier {
  readonly words: Int32Array
  readonly step: Step
  /** Quicker, but the first and last of every 64 cells may come out wrong. */
  readonly stepLanes: Step
  readonly writeSides: WriteSides
}

/** Any kind of kernel, with the memory that it works in. */
export interface InMemory {
  readonly words: Int32Array
}

/** How one kind of kernel is made for a rule: as a module that exports its functions, or without. */
export interface Recipe<K extends InMemory> {
  readonly name: string
  emit(circuit: Circuit): Uint8Array<ArrayBuffer>
  plain(rule: LifeRule, circuit: Circuit, words: Int32Array): K
}

export const BOARD_KERNEL: Recipe<Kernel> = { name: 'board', emit: emitKernel, plain: plainKernel }

/** A realm has room for only so many WebAssembly memories, so kernels up to this size share one. */
export const SHARED_WORDS = MIB
const PAGE_WORDS = 2 ** 14
const MOST_CACHED = 32

interface Compiled<K> {
  readonly circuit: Circuit
  module?: WebAssembly.Module
  shared?: K
}

const cache = new Map<string, Compiled<InMemory>>()
let sharedMemory: WebAssembly.Memory | undefined
let sharedWords: Int32Array | undefined

/** A kernel with at least `size` words. The garbage collector frees it. */
export function openKernel<K extends InMemory>(
  recipe: Recipe<K>,
  rule: LifeRule,
  size: number,
  kind: KernelKind,
): K {
  const key = recipe.name + kind + rule.name
  const compiled = (cache.get(key) as Compiled<K> | undefined) ?? { circuit: circuitOf(rule) }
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
