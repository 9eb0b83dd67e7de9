import type { InMemory } from '../kernel/kernel'

export interface TileKernel extends InMemory {
  /**
   * Steps every awake tile, of which there is at least one, from a phase into the other. Whatever
   * differs from the cells that it overwrites gives the tile's reach. If that takes in a side that is
   * not awake, the tile goes on the alarm list.
   */
  sweep(phase: number): void
}
