import type { Board } from 'lifeboard'
import { complain, succeeded } from '../ui'
import { greater, type Change } from './changes'
import { headOf, recordOf } from './describe'
import { checkPersistence } from './keeping'
import { newId } from './records'
import { SaveTimer } from './saveTimer'
import type { Shelf } from './shelf'
import { addVersion, dropVersion, keepVersion, updateRun, updateView } from './storage'
import { isAtStart, isDraft, type Version } from './versions'

const SAVE_WITHIN_MS: Record<Exclude<Change, 'edit'>, number> = { move: 0, view: 200, run: 2000 }
/** A draft has one version, which each save replaces. */
const DRAFT_VERSION_ID = 'draft'

/** What a saver asks of its keeper. */
interface Owner {
  isOnShow(version: Version): boolean
  /** Storage now has this version, at this place. */
  onSaved(version: Version, boardId: string, id: string): void
  onStatus(): void
}

/** Writes versions to storage, one at a time. Whatever fails waits for the next save. */
export class Saver {
  draftId = newId()
  failed = false
  private waiting = new Map<Version, Change>()
  /** What the save under way has taken from `waiting`, and has yet to write. */
  private writing = new Map<Version, Change>()
  private readonly fates = new Map<Version, 'keep' | 'drop'>()
  private readonly timer = new SaveTimer(() => this.saveAll())

  constructor(
    private readonly board: Board,
    private readonly shelf: Shelf,
    private readonly owner: Owner,
  ) {}

  get isBusy(): boolean {
    return this.waiting.size + this.writing.size + this.fates.size > 0
  }

  get hasUnsavedEdit(): boolean {
    const unsaved = [...this.waiting, ...this.writing]
    return unsaved.some(([version, change]) => change === 'edit' && !isDraft(version))
  }

  save(version: Version, change: Change): void {
    this.enqueue(version, change)
    if (this.fates.get(version) === 'drop') this.fates.delete(version)
    if (change === 'edit') this.timer.saveNow()
    else this.timer.saveWithin(SAVE_WITHIN_MS[change])
  }

  keep(version: Version): void {
    version.kept = true
    if (isDraft(version)) return
    this.fates.set(version, 'keep')
    this.timer.saveWithin(0)
  }

  /** Drops a step, once what it led to is stored. */
  drop(version: Version): void {
    this.waiting.delete(version)
    this.fates.set(version, 'drop')
  }

  /** Gives up what waits to be saved of a board. */
  forget(boardId: string): void {
    for (const unsaved of [this.waiting, this.writing])
      for (const version of unsaved.keys()) if (version.work.id === boardId) unsaved.delete(version)
  }

  retry(): void {
    this.timer.saveNow()
  }

  flush(): Promise<void> {
    return this.timer.flush()
  }

  fail(error: unknown): void {
    if (!this.failed) complain(whyUnsaved(error), 'save')
    this.failed = true
    this.owner.onStatus()
  }

  private async saveAll(): Promise<void> {
    // One edit asks for several things in a row, and they belong in one save.
    await Promise.resolve()
    this.writing = this.waiting
    this.waiting = new Map()
    // One version that is too large to store does not hold up the others.
    for (const [version, change] of this.writing) {
      try {
        await this.write(version, change)
        this.writing.delete(version)
      } catch (error) {
        this.fail(error)
      }
    }
    // What was refused goes back to the front of the line.
    const [refused, newer] = [this.writing, this.waiting]
    const isDone = refused.size === 0
    this.writing = new Map()
    this.waiting = refused
    for (const [version, change] of newer) this.enqueue(version, change)
    if (isDone)
      await this.thin().then(
        () => this.succeed(),
        (error) => this.fail(error),
      )
  }

  /** The version that is asked for last is written last, and so is the one that its row shows. */
  private enqueue(version: Version, change: Change): void {
    const earlier = this.waiting.get(version)
    this.waiting.delete(version)
    this.waiting.set(version, greater(change, earlier))
  }

  private succeed(): void {
    this.failed = false
    succeeded('save')
    this.owner.onStatus()
  }

  private async write(version: Version, change: Change): Promise<void> {
    const { board, shelf, owner } = this
    const { work } = version
    await this.catchUp(version, change)
    if (isDraft(version)) return owner.isOnShow(version) ? this.writeDraft(version) : undefined
    const record = await recordOf(board, version)
    if (!this.writing.has(version)) return
    if (change === 'edit') {
      // An edit is stored whatever has become of its board. Only then can it need a name.
      if (!shelf.find(work.id)) {
        work.name = shelf.freeName(work.name)
        checkPersistence('persist')
      }
      await addVersion(record, headOf(version))
    } else await (change === 'view' ? updateView(record) : updateRun(record, headOf(version)))
    owner.onSaved(version, work.id, version.id)
    await shelf.changed(work.id)
  }

  private async writeDraft(version: Version): Promise<void> {
    const [boardId, id, { work }] = [this.draftId, DRAFT_VERSION_ID, version]
    const head = { ...headOf(version), id: boardId, at: id, draft: true }
    const record = { ...(await recordOf(this.board, version)), boardId, id }
    await addVersion(record, work.listed ? { ...head, copyOf: work.id } : head)
    this.owner.onSaved(version, boardId, id)
    await this.shelf.changed(boardId)
  }

  /** Takes the cells that the run has reached. A long jump holds those up, so an edit is saved first. */
  private async catchUp(version: Version, change: Change): Promise<void> {
    const { generation, runStart } = version.state
    if (isAtStart(version.state)) version.reached = runStart
    else if (generation === version.reached.generation || !this.owner.isOnShow(version)) return
    else if (change === 'edit') this.save(version, 'move')
    else {
      const cells = await this.board.getPattern()
      if (this.board.getState().runStart === runStart) version.reached = cells
    }
  }

  /** Keeps or drops versions, but not before the edits that decided their fates are stored. */
  private async thin(): Promise<void> {
    for (const [version, fate] of this.fates) {
      if (this.hasUnsavedEdit) return
      if (fate === 'keep') await keepVersion(await recordOf(this.board, version))
      else await dropVersion(version.work.id, version.id)
      if (this.fates.get(version) === fate) this.fates.delete(version)
      await this.shelf.changed(version.work.id)
    }
  }
}

export const messageOf = (error: unknown): string => (error as Error | null)?.message ?? ''

function whyUnsaved(error: unknown): string {
  const name = (error as Error | null)?.name
  const advice = 'Download or share the board to keep it'
  if (name === 'LifeError') return `The board could not be saved. ${messageOf(error)} ${advice}.`
  return name === 'QuotaExceededError'
    ? `This browser’s storage is full, so the board is not being saved. ${advice}, or delete a saved board in Files.`
    : `This browser’s storage is blocked, so the board is not being saved. ${advice}.`
}
