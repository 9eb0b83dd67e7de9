import type { Board, BoardState, Pattern } from 'lifeboard'
import { complain, succeeded } from '../ui'
import type { Change } from './changes'
import { checkPersistence, keeping, nameInList, setKeeping } from './keeping'
import { SaveTimer } from './saveTimer'
import { newId, updateBoard, writeBoard } from './shelf'
import { viewOf } from './snapshot'
import { thumbnailOf } from './thumbnail'
import type { Work, Works } from './works'

const SAVE_WITHIN_MS: Record<Exclude<Change, 'edit'>, number> = { move: 0, view: 200, run: 2000 }

const isListed = (work: Work, { runStart }: BoardState): boolean =>
  work.changed === true && runStart.population > 0

/**
 * Writes each work that has changed to a record of its own. The open board is always saved: while
 * it is empty or as it was opened, that is in the tab's one draft.
 */
export class Saver {
  draftId = newId()
  /** The latest state of each work that waits. A replaced board can be saved from that alone. */
  private readonly waiting = new Map<Work, BoardState>()
  private readonly timer = new SaveTimer(() => this.saveWaiting())
  private readonly edits = { made: 0, saved: 0 }
  /** The start is written again with each save of a run, but need be made only once. */
  private lastStart?: { runStart: Pattern; text: string; thumbnail: string }

  constructor(
    private readonly board: Board,
    private readonly works: Works,
    private readonly onSaved: (work: Work) => void,
  ) {}

  get hasUnsavedEdit(): boolean {
    return this.edits.saved < this.edits.made
  }

  note(change: Change): void {
    const { current } = this.works
    this.waiting.set(current, this.board.getState())
    if (keeping().status !== 'failed' && keeping().status !== 'saving')
      setKeeping({ status: 'saving' })
    if (change !== 'edit') return this.timer.saveWithin(SAVE_WITHIN_MS[change])
    if (current.changed) this.edits.made++
    this.timer.saveNow()
  }

  /** Drops what waits to be saved of a work whose record has been deleted. */
  forget(work: Work): void {
    if (!this.hasUnsavedEdit) this.waiting.delete(work)
  }

  flush(): Promise<void> {
    return this.timer.flush()
  }

  fail(error: unknown): void {
    if (keeping().status === 'failed') return
    setKeeping({ status: 'failed' })
    complain(`${whyUnsaved(error)} Download or share the board to keep it.`, 'save')
  }

  private async saveWaiting(): Promise<void> {
    const [batch, { made }] = [[...this.waiting], this.edits]
    this.waiting.clear()
    try {
      // A run's start needs nothing from the board, and so is safe before a long jump has ended.
      for (const [work, state] of batch) {
        const { runStart, generation } = state
        const isNew = work.saved?.runStart !== runStart
        if (isNew || generation === runStart.generation) await this.write(work, state, runStart)
      }
      this.edits.saved = made
      for (const [work, state] of batch) {
        if (state.generation === state.runStart.generation || !this.isOpen(work, state)) continue
        const cells = await this.board.getPattern()
        if (this.isOpen(work, state)) await this.write(work, state, cells)
      }
      setKeeping({ status: this.waiting.size > 0 ? 'saving' : 'saved' })
      succeeded('save')
    } catch (error) {
      for (const [work, state] of batch) this.waiting.set(work, this.waiting.get(work) ?? state)
      this.fail(error)
    }
  }

  private isOpen(work: Work, { runStart }: BoardState): boolean {
    return work === this.works.current && runStart === this.board.getState().runStart
  }

  private async write(work: Work, state: BoardState, cells: Pattern): Promise<void> {
    const listed = isListed(work, state)
    if (!listed && !this.isOpen(work, state)) return
    if (listed && !work.id) {
      Object.assign(work, { id: newId(), name: nameInList(work.name) })
      checkPersistence('persist')
    }
    const id = (listed && work.id) || this.draftId
    const { runStart } = state
    const { text, thumbnail } = await this.describe(state)
    const texts =
      cells.generation === runStart.generation
        ? { cells: text }
        : { cells: await this.board.getText('macrocell', cells), runStart: text }
    const { generation, population } = cells
    // Only an edit outweighs what another tab has done to the record meanwhile.
    const isUpdate = listed && work.saved?.id === id && !this.hasUnsavedEdit
    await (isUpdate ? updateBoard : writeBoard)(
      {
        ...{ id, name: work.name, generation, population, thumbnail, savedAt: Date.now() },
        ...(!listed && { draft: true, copyOf: work.copyOf }),
      },
      { ...texts, ...viewOf(state) },
    )
    work.saved = { id, runStart }
    this.onSaved(work)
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
