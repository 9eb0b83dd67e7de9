import type { NodeStore } from './nodeStore'
import { pad, trim, type Root } from './root'

export const LEVELS = 64
/** An advance asks the level below about nine squares, and then about four. */
export const ASKED = 13
/** More than a retry needs to find its place again, so that every call gets somewhere. */
export const WORK_BETWEEN_CLOCKS = 2 * LEVELS

/** The recursion at the heart of HashLife, and the store that it works in. README.md explains it. */
export interface Evolution {
  readonly store: NodeStore
  /** How many results have been worked out, rather than looked up. */
  readonly work: number
  /** The centre of a node, after fewer generations than a leap. It minds the store's deadline. */
  hop(node: number, level: number, generations: number): number
  /** The squares whose results hold the progress of an interrupted hop. Handed over once. */
  takeTrail(): Int32Array
}

/** The plane, some generations on. After PAST_DEADLINE or STORE_FULL, call it again. */
export function jump(evolution: Evolution, root: Root, generations: number): Root {
  const { store } = evolution
  // Only the centre comes back, and the cells may spread at one cell a generation.
  while (2 ** (root.level - 1) < generations) root = pad(store, root)
  const { node, level } = pad(store, pad(store, root))
  return trim(store, { node: evolution.hop(node, level, generations), level: level - 1 })
}
