import type { CellTree } from '../../pattern/tree'
import type { KernelKind } from '../kernel/support'
import type { Evolution } from './evolution'
import type { NodeStore } from './nodeStore'
import type { Root } from './root'

/** Makes an empty store, and the recursion over it. */
type CreateEvolution = (memoryLimit: number) => Evolution

/** All of HashLife that depends on the rule, or on how a leaf holds its cells. */
export interface Leaves {
  readonly createEvolution: CreateEvolution
  importTree(store: NodeStore, tree: CellTree): Root
  exportTree(store: NodeStore, root: Root): CellTree
}

/** The recursion of the kind asked for, or failing that the plain one. */
export const quickest =
  (kind: KernelKind, create: Record<KernelKind, CreateEvolution>): CreateEvolution =>
  (memoryLimit) => {
    try {
      return create[kind](memoryLimit)
    } catch {
      // WebAssembly has no memory left, or will not compile so large a module on this thread.
      return create.plain(memoryLimit)
    }
  }
