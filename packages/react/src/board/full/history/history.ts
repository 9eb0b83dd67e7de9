import { MIB } from '@engine/limits'
import type { PatternData } from '@engine/pattern'
import type { Document } from '../../core/document/document'
import type { UndoBudget } from '../../core/options/undoBudget'
import type { Store } from '../../core/store/store'
import { Checkpoints, sizeOf } from './checkpoints'
import type { Direction, Moment } from './moment'

/** Going back should be quick even on a board that has no undo. */
const CHECKPOINT_BYTES_WITHOUT_UNDO = 16 * MIB

/** Undo steps and checkpoints, within one memory budget. Nothing here costs more as the past grows. */
export class History {
  /** They may take half of the budget. */
  readonly checkpoints = new Checkpoints(
    () => this.budget.bytes / 2 || CHECKPOINT_BYTES_WITHOUT_UNDO,
  )
  /** Counts the changes to the steps. */
  version = 0
  readonly #steps: Record<Direction, Moment[]> = { undo: [], redo: [] }
  /** Steps share documents and cells, which count once. */
  readonly #holders = new Map<object, number>()
  #bytes = 0
  readonly #deferred: Moment[] = []

  constructor(
    private readonly store: Store,
    private readonly budget: UndoBudget,
  ) {}

  /** Holds back the undo step of a replay, because a replay that is cut short changes nothing. */
  defer(moment: Moment): void {
    this.#deferred.push(moment)
  }

  /** Records the steps that were held back, or drops them. */
  settle(keep = true): void {
    for (const moment of this.#deferred.splice(0)) if (keep) this.record(moment)
  }

  /** Where an undo or a redo would go. */
  next(direction: Direction): Moment | undefined {
    this.settle()
    return this.#steps[direction].at(-1)
  }

  /** Keeps the moment from before a change, an undo or a redo. */
  record(moment: Moment, direction?: Direction): void {
    this.settle()
    const dropped = direction ? this.#steps[direction].splice(-1) : this.#steps.redo.splice(0)
    this.#steps[direction === 'undo' ? 'redo' : 'undo'].push(moment)
    this.#hold(moment, 1)
    this.#drop(dropped)
  }

  clear(): void {
    this.#drop([...this.#steps.undo.splice(0), ...this.#steps.redo.splice(0)])
  }

  addCheckpoint(start: PatternData, cells: PatternData): void {
    this.checkpoints.add(start, cells)
    this.trim()
  }

  /** Keeps to the budget. The furthest steps go first. */
  trim(): void {
    const { undo, redo } = this.#steps
    this.checkpoints.trim()
    while (this.#bytes > 0 && this.#bytes + this.checkpoints.bytes > this.budget.bytes) {
      this.#hold(undo.shift() ?? redo.shift(), -1)
    }
    this.store.offerUndo(undo.length > 0, redo.length > 0)
  }

  #drop(moments: Moment[]): void {
    for (const moment of moments) this.#hold(moment, -1)
    this.version++
    this.trim()
  }

  #hold(part: Moment | Document | PatternData | undefined, change: 1 | -1): void {
    if (!part) return
    const before = this.#holders.get(part) ?? 0
    if (before + change) this.#holders.set(part, before + change)
    else this.#holders.delete(part)
    if (before && before + change) return
    if ('tree' in part) this.#bytes += change * sizeOf(part)
    else {
      const inner =
        'cells' in part
          ? [part.cells, part.document]
          : [part.start, part.uncut, part.earlier, ...(part.past ?? [])]
      for (const each of inner) this.#hold(each, change)
    }
  }
}
