import { LifeError } from '../../errors'
import { checkPosition, MAX_COORDINATE } from '../../limits'
import { outOfMemory } from '../outOfMemory'
import type { Rect } from '../../topology/rect'
import type { CellTree } from '../../pattern/tree'
import type { Stepper, Viewport } from '../stepper'
import { collect } from './collect'
import { jump, type Evolution } from './evolution'
import type { Leaves } from './leaves'
import { boundsOf, extremesOf, populationOf } from './measure'
import type { NodeStore } from './nodeStore'
import { Pace } from './pace'
import { getCell, NO_ROOT, setCell, type Root } from './root'
import { sample } from './sample'
import { PAST_DEADLINE, STORE_FULL } from './signals'

/** A collection that leaves the store fuller than this has cost more than it is worth. */
const CROWDED = 3 / 4

/** The infinite plane, for long jumps. README.md explains it. */
export class HashLifeStepper implements Stepper {
  private readonly store: NodeStore
  private readonly evolution: Evolution
  private root = NO_ROOT
  private pace = new Pace()

  constructor(
    private readonly leaves: Leaves,
    private readonly memoryLimit: number,
  ) {
    this.evolution = leaves.createEvolution(memoryLimit)
    this.store = this.evolution.store
  }

  /** How many results it has worked out: a measure of effort that is the same on every machine. */
  get work(): number {
    return this.evolution.work
  }

  population(): number {
    return populationOf(this.store, this.root.node)
  }

  bounds(): Rect | null {
    return boundsOf(this.store, this.root)
  }

  get(x: number, y: number): number {
    return getCell(this.store, this.root, x, y)
  }

  set(x: number, y: number, state: number): void {
    if (state !== this.get(x, y)) this.edit(() => setCell(this.store, this.root, x, y, state))
  }

  step(generations: number, deadline: number): number {
    this.store.deadline = deadline
    for (;;) {
      const instalment = this.pace.next(generations, deadline !== Infinity)
      try {
        this.store.reindex()
        this.root = this.withinLimit(jump(this.evolution, this.root, instalment))
        this.pace.finished(generations)
        return instalment
      } catch (signal) {
        if (signal === PAST_DEADLINE) return 0
        // Close in on the coordinate limit, to stop just where stepping one by one would.
        if (signal instanceof LifeError && this.pace.shorten()) continue
        if (signal !== STORE_FULL) throw signal
      }
      this.collect()
      const crowded = this.store.count > CROWDED * this.store.capacity
      if (!this.pace.collected(generations, crowded)) throw this.giveUp()
    }
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    sample(this.store, this.root, viewport, out)
  }

  snapshot(): CellTree {
    return this.leaves.exportTree(this.store, this.root)
  }

  restore(cells: CellTree): void {
    this.root = NO_ROOT
    this.edit(() => this.leaves.importTree(this.store, cells))
  }

  /** The store is its own memory, which goes with the last reference to the stepper. */
  dispose(): void {}

  /** Builds a new root, starting over whenever room had to be made. */
  private edit(build: () => Root): void {
    // Neither the progress of a jump nor its stride says anything of the new cells.
    this.evolution.takeTrail()
    this.store.deadline = Infinity
    this.pace = new Pace()
    for (let collected = false; ;) {
      try {
        this.store.reindex()
        this.root = build()
        return
      } catch (signal) {
        if (signal !== STORE_FULL) throw signal
      }
      if (collected) throw this.giveUp()
      this.collect(0)
      collected = true
    }
  }

  private collect(resultRoom = this.store.capacity / 2): void {
    const node = collect(this.store, this.root.node, this.evolution.takeTrail(), resultRoom)
    this.root = { node, level: this.root.level }
  }

  private withinLimit(root: Root): Root {
    if (2 ** (root.level - 1) > MAX_COORDINATE) {
      const [left, top, right, bottom] = extremesOf(this.store, root)
      checkPosition(left, top)
      checkPosition(right, bottom)
    }
    return root
  }

  private giveUp(): LifeError {
    this.pace = new Pace()
    return outOfMemory('HashLife', this.memoryLimit)
  }
}
