import type { Board, BoardState, Pattern } from 'lifeboard'
import { complain, succeeded } from '../ui'
import type { Change } from './changes'
import {
  addToShelf,
  checkPersistence,
  keeping,
  nameInList,
  setKeeping,
  type SaveStatus,
} from './keeping'
import { SaveTimer } from './saveTimer'
import { newId, updateBoard, writeBoard, type Summary } from './shelf'
import { viewOf, type Snapshot } from './snapshot'
import { thumbnailOf } from './thumbnail'
import type { Work, Works } from './works'

/** The part of a summary that comes from the cells and the clock. */
type Facts = Omit<Summary, 'id'>

const SAVE_WITHIN_MS: Record<Exclude<Change, 'edit'>, number> = { move: 0, view: 200, run: 2000 }

const isListed = (work: Work, { runStart }: BoardState): boolean =>
  work.changed === true && runStart.population > 0

/**
 * Writes each work that has changed to a record of its own. The open board is always saved: while
 * it is empty or as it was opened, it goes to the tab's one draft.
 */
export class Saver {
  draftId = newId()
  /** Whether a write is under way. Until it ends, a read of storage may be out of date. */
  isWriting = false
  /** The latest state of each work that waits. A replaced board can be saved from that alone. */
  private readonly waiting = new Map<Work, BoardState>()
  /** The works that the save under way has taken from `waiting`. */
  private batch = new Map<Work, BoardState>()
  private failed = false
  private readonly timer = new SaveTimer(() => this.saveWaiting())
  /** Edits are numbered, so that a save knows which of them it holds. */
  private readonly edits = { made: 0, saved: 0, lastOf: new WeakMap<Work, number>() }
  /** The start is written again with each save of a run, but need be made only once. */
  private lastStart?: { runStart: Pattern; text: string; thumbnail: string }

  constructor(
    private readonly board: Board,
    private readonly works: Works,
    private readonly onWritten: (work: Work) => void,
  ) {}

  get hasUnsavedEdit(): boolean {
    return this.edits.saved < this.edits.made
  }

  /** The status is worked out and never assigned, so no order of events can leave it wrong. */
  get status(): SaveStatus {
    const { saved, deleted } = this.works.current
    if (this.failed) return 'failed'
    if (this.waiting.size > 0 || this.batch.size > 0) return 'saving'
    return saved ? 'saved' : deleted ? 'deleted' : 'untouched'
  }

  showStatus(): void {
    const { status } = this
    if (status !== keeping().status) setKeeping({ status })
  }

  note(change: Change): void {
    const { current } = this.works
    this.waiting.set(current, this.board.getState())
    this.showStatus()
    if (change !== 'edit') return this.timer.saveWithin(SAVE_WITHIN_MS[change])
    if (current.changed) this.edits.lastOf.set(current, ++this.edits.made)
    this.timer.saveNow()
  }

  /** Follows the deletion of a work's record. An unsaved edit goes to a new record, and any other change is dropped. */
  forget(work: Work): void {
    const changed = this.isEdited(work)
    Object.assign(work, { id: undefined, saved: undefined, deleted: true, changed })
    if (changed) return
    this.waiting.delete(work)
    this.batch.delete(work)
  }

  flush(): Promise<void> {
    return this.timer.flush()
  }

  fail(error: unknown): void {
    if (this.failed) return
    this.failed = true
    this.showStatus()
    complain(`${whyUnsaved(error)} Download or share the board to keep it.`, 'save')
  }

  private async saveWaiting(): Promise<void> {
    const { made } = this.edits
    this.batch = new Map(this.waiting)
    this.waiting.clear()
    try {
      // A run's start needs nothing from the board, so it is saved without waiting for a long jump.
      for (const [work, state] of this.batch) {
        const { runStart, generation } = state
        const isNew = work.saved?.runStart !== runStart
        if (isNew || generation === runStart.generation) await this.save(work, state, runStart)
      }
      this.edits.saved = made
      for (const [work, state] of this.batch) {
        if (state.generation === state.runStart.generation || !this.isOpen(work, state)) continue
        const cells = await this.board.getPattern()
        if (this.isOpen(work, state)) await this.save(work, state, cells)
      }
      this.failed = false
      succeeded('save')
    } catch (error) {
      for (const [work, state] of this.batch)
        this.waiting.set(work, this.waiting.get(work) ?? state)
      this.fail(error)
    }
    this.batch.clear()
    this.showStatus()
  }

  private isOpen(work: Work, { runStart }: BoardState): boolean {
    return work === this.works.current && runStart === this.board.getState().runStart
  }

  private isEdited(work: Work): boolean {
    return (this.edits.lastOf.get(work) ?? 0) > this.edits.saved
  }

  private async save(work: Work, state: BoardState, cells: Pattern): Promise<void> {
    if (!isListed(work, state) && !this.isOpen(work, state)) return
    const { text, thumbnail } = await this.describe(state)
    const { generation, population } = cells
    const texts =
      generation === state.runStart.generation
        ? { cells: text }
        : { cells: await this.board.getText('macrocell', cells), runStart: text }
    // The record may have been deleted while the texts were made.
    if (!this.batch.has(work)) return
    const facts = { generation, population, thumbnail, savedAt: Date.now() }
    const snapshot = { ...texts, ...viewOf(state) }
    this.isWriting = true
    try {
      const id = isListed(work, state)
        ? await this.writeToList(work, facts, snapshot)
        : await this.writeDraft(work, facts, snapshot)
      if (id) work.saved = { id, runStart: state.runStart }
      else this.forget(work)
    } finally {
      this.isWriting = false
    }
    this.onWritten(work)
  }

  private async writeDraft(work: Work, facts: Facts, snapshot: Snapshot): Promise<string> {
    const [id, { name, copyOf }] = [this.draftId, work]
    await writeBoard({ ...facts, id, name, copyOf, draft: true }, snapshot)
    return id
  }

  /** Returns the record's id, or null if the record turns out to have been deleted. */
  private async writeToList(work: Work, facts: Facts, snapshot: Snapshot): Promise<string | null> {
    const isNew = !work.id
    if (isNew) {
      work.name = nameInList(work.name)
      checkPersistence('persist')
    }
    const summary = { ...facts, id: (work.id ??= newId()), name: work.name }
    // An edit after a delete lists the board again, whether or not this tab has heard of the delete.
    const ifMissing = isNew || this.isEdited(work) ? 'create' : 'drop'
    if (!(await updateBoard(summary, snapshot, ifMissing))) return null
    if (isNew) addToShelf(summary)
    return summary.id
  }

  private async describe({
    runStart,
    lattice,
  }: BoardState): Promise<{ text: string; thumbnail: string }> {
    if (this.lastStart?.runStart !== runStart) {
      const text = await this.board.getText('macrocell', runStart)
      const thumbnail = runStart.bounds ? thumbnailOf(runStart, lattice) : ''
      this.lastStart = { runStart, text, thumbnail }
    }
    return this.lastStart
  }
}

export const messageOf = (error: unknown): string => (error as Error | null)?.message ?? ''

function whyUnsaved(error: unknown): string {
  const name = (error as Error | null)?.name
  if (name === 'LifeError') return `The board could not be saved. ${messageOf(error)}`
  const state = name === 'QuotaExceededError' ? 'full' : 'blocked'
  return `This browser’s storage is ${state}, so the board is not being saved.`
}
