import { LifeError } from '../../errors'
import { checkPosition, MAX_COORDINATE } from '../../limits'
import { outOfMemory } from '../outOfMemory'
import type { Rect } from '../../topology/rect'
import type { CellTree } from '../../pattern/tree'
import type { Bookmark, Stepper, Viewport } from '../stepper'
import { collect } from './collect'
import { jump, type Evolution } from './evolution'
import type { Leaves } from './leaves'
import { boundsOf, extremesOf, populationOf } from './measure'
import type { NodeStore } from './nodeStore'
import { Pace } from './pace'
import { getCell, NO_ROOT, setCell, trim, type Root } from './root'
import { sample } from './sample'
import { PAST_DEADLINE, STORE_FULL } from './signals'
import { Waste } from './waste'

/** A collection that leaves the store fuller than this has cost more than it is worth. */
const CROWDED = 3 / 4

/** The infinite plane, for long jumps. README.md explains it. */
export class HashLifeStepper implements Stepper {
  readonly leaps = true
  private readonly store: NodeStore
  private readonly evolution: Evolution
  private root = NO_ROOT
  /** The cells to go back to, during a step that is all or nothing. */
  private origin = NO_ROOT
  private pace: Pace
  private waste?: Waste
  /** Each renames the squares. */
  private collections = 0

  /**
   * With `allOrNothing`, a step with no deadline finishes or runs out of memory with no cell changed.
   * Without it, such a step returns early once memory pinches, so that other means can be tried.
   */
  constructor(
    private readonly leaves: Leaves,
    private readonly memoryLimit: number,
    private readonly allOrNothing = false,
  ) {
    this.evolution = leaves.createEvolution(memoryLimit)
    this.store = this.evolution.store
    this.pace = this.newPace()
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
    if (!this.allOrNothing || deadline !== Infinity) return this.instalment(generations, deadline)
    let done = 0
    this.origin = this.root
    try {
      while (done < generations) done += this.instalment(generations - done, deadline)
    } catch (error) {
      if (done > 0 && error instanceof LifeError && error.code === 'limit') return done
      this.root = this.origin
      throw error
    } finally {
      this.origin = NO_ROOT
    }
    return done
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    sample(this.store, this.root, viewport, out)
  }

  snapshot(): CellTree {
    return this.leaves.exportTree(this.store, this.root)
  }

  restore(cells: CellTree): void {
    this.rebuild((store) => this.leaves.importTree(store, cells))
  }

  /** Replaces every cell with a root that is built in its store. */
  rebuild(build: (store: NodeStore) => Root): void {
    this.root = NO_ROOT
    this.edit(() => build(this.store))
  }

  /** Equal cells have one name, as the root is always the smallest that holds them. */
  bookmark(): Bookmark {
    const { root, collections } = this
    return {
      matches: () =>
        this.collections === collections &&
        this.root.node === root.node &&
        this.root.level === root.level,
    }
  }

  /** The store is its own memory, which goes with the last reference to the stepper. */
  dispose(): void {}

  /** Takes the next instalment of a jump and returns its length, or returns 0 at the deadline. */
  private instalment(wanted: number, deadline: number): number {
    const { store } = this
    store.deadline = deadline
    for (;;) {
      const generations = this.pace.next(wanted, deadline !== Infinity)
      const waste = (this.waste ??= new Waste(store.count))
      try {
        store.reindex()
        this.root = this.withinLimit(jump(this.evolution, this.root, generations))
        this.pace.finished(wanted)
        if (generations === wanted) this.waste = undefined
        return generations
      } catch (signal) {
        if (signal === PAST_DEADLINE) return 0
        // Close in on the coordinate limit, to stop just where stepping one by one would.
        if (signal instanceof LifeError && this.pace.shorten()) continue
        if (signal !== STORE_FULL) throw signal
      }
      waste.count(store)
      this.collect()
      waste.firstNew = store.count
      const crowded = store.count > CROWDED * store.capacity
      if (waste.isExcessive || !this.pace.collected(wanted, crowded)) throw this.giveUp()
    }
  }

  /** Builds a new root, and if the store fills, tries once more with all else forgotten. */
  private edit(build: () => Root): void {
    this.endJump()
    this.store.deadline = Infinity
    for (let collected = false; ;) {
      try {
        this.store.reindex()
        this.root = trim(this.store, build())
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
    this.collections++
    const roots = [this.root, this.origin]
    ;[this.root, this.origin] = collect(this.store, roots, this.evolution.takeTrail(), resultRoom)
  }

  private withinLimit(root: Root): Root {
    if (2 ** (root.level - 1) > MAX_COORDINATE) {
      const [left, top, right, bottom] = extremesOf(this.store, root)
      checkPosition(left, top)
      checkPosition(right, bottom)
    }
    return root
  }

  /** Drops the progress of a jump, and what was learnt about its stride. */
  private endJump(): void {
    this.evolution.takeTrail()
    this.pace = this.newPace()
    this.waste = undefined
  }

  /** Anything shorter than the shortest leap costs nearly as much. */
  private newPace(): Pace {
    return new Pace(this.store.leafSize / 2)
  }

  private giveUp(): LifeError {
    this.endJump()
    return outOfMemory('HashLife', this.memoryLimit)
  }
}
