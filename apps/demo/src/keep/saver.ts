import type { Board } from 'lifeboard'
import { complain, succeeded } from '../ui'
import { greater, type Change } from './changes'
import { headOf, recordOf } from './describe'
import { checkPersistence } from './keeping'
import { newId } from './records'
import { SaveTimer } from './saveTimer'
import type { Shelf } from './shelf'
import { addVersion, dropVersion, keepVersion, updateVersion } from './storage'
import { isDraft, type Version } from './versions'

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
  private readonly toKeep = new Set<Version>()
  private readonly toDrop = new Set<Version>()
  private readonly timer = new SaveTimer(() => this.saveAll())

  constructor(
    private readonly board: Board,
    private readonly shelf: Shelf,
    private readonly owner: Owner,
  ) {}

  get isBusy(): boolean {
    return this.waiting.size + this.writing.size + this.toKeep.size > 0
  }

  get hasUnsavedEdit(): boolean {
    const unsaved = [...this.waiting, ...this.writing]
    return unsaved.some(([version, change]) => change === 'edit' && !isDraft(version))
  }

  save(version: Version, change: Change): void {
    const earlier = this.waiting.get(version)
    // The version that was asked for last is written last, and so is the one that its row shows.
    this.waiting.delete(version)
    this.waiting.set(version, greater(change, earlier))
    this.toDrop.delete(version)
    if (change === 'edit') this.timer.saveNow()
    else this.timer.saveWithin(SAVE_WITHIN_MS[change])
  }

  keep(version: Version): void {
    version.kept = true
    if (isDraft(version)) return
    this.toKeep.add(version)
    this.timer.saveWithin(0)
  }

  /** Drops a step, once what it led to is stored. */
  drop(version: Version): void {
    this.waiting.delete(version)
    this.toDrop.add(version)
  }

  /** Gives up what waits to be saved of a board that the user has deleted, and tries the rest again. */
  forget(boardId: string): void {
    for (const version of this.waiting.keys())
      if (version.work.id === boardId) this.waiting.delete(version)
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
    const [kept, steps] = [[...this.toKeep], [...this.toDrop]]
    const problems: unknown[] = []
    const refused = new Map<Version, Change>()
    this.toDrop.clear()
    this.writing = this.waiting
    this.waiting = new Map()
    // One version that is too large to store does not hold up the others.
    for (const [version, change] of this.writing) {
      await this.write(version, change).catch((error) => {
        problems.push(error)
        refused.set(version, change)
      })
    }
    for (const [version, change] of this.waiting)
      refused.set(version, greater(change, refused.get(version)))
    this.waiting = refused
    try {
      if (problems.length > 0) throw problems[0]
      await this.thin(kept, steps)
      this.failed = false
      succeeded('save')
    } catch (error) {
      this.fail(error)
    }
    this.writing.clear()
    this.owner.onStatus()
  }

  private async write(version: Version, change: Change): Promise<void> {
    const { board, shelf, owner } = this
    const { work } = version
    await this.catchUp(version, change)
    if (isDraft(version)) return owner.isOnShow(version) ? this.writeDraft(version) : undefined
    const record = await recordOf(board, version)
    if (change === 'edit') {
      // An edit is stored whatever has become of its board. Only then can it need a name.
      if (!shelf.find(work.id)) {
        work.name = shelf.freeName(work.name)
        checkPersistence('persist')
      }
      await addVersion(record, headOf(version))
    } else await updateVersion(record, change === 'view' ? undefined : headOf(version))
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
    if (generation === runStart.generation) version.reached = runStart
    else if (generation === version.reached.generation || !this.owner.isOnShow(version)) return
    else if (change === 'edit') this.save(version, 'move')
    else {
      const cells = await this.board.getPattern()
      if (this.board.getState().runStart === runStart) version.reached = cells
    }
  }

  private async thin(kept: Version[], steps: Version[]): Promise<void> {
    for (const version of kept) {
      await keepVersion(await recordOf(this.board, version))
      this.toKeep.delete(version)
      await this.shelf.changed(version.work.id)
    }
    for (const { work, id } of steps) {
      await dropVersion(work.id, id)
      await this.shelf.changed(work.id)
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
