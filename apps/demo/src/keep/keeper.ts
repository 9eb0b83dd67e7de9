import type { Board, Pattern } from 'lifeboard'
import { subscribeToEdits } from '../edits'
import { changeOfEdit, changeOfState, type Change } from './changes'
import { checkPersistence, keeping, nameInList, refreshShelf, setKeeping } from './keeping'
import { dropLink } from './link'
import { Saver } from './saver'
import { copyBoard, deleteBoards, renameBoard, type Summary } from './shelf'
import { settledState } from './snapshot'
import { recall, remember } from './tabMemory'
import { Works, type Work } from './works'

/**
 * Saves the board as it changes, and keeps the list up to date. One rule keeps work safe: a tab writes
 * only to records that it made itself. Any other board becomes a new record at its first change.
 */
export class Keeper {
  showsOpeningScene = true
  private readonly works = new Works()
  private readonly saver: Saver
  private readonly own = new Set<string>()
  private otherTabs?: BroadcastChannel
  private switching = false
  private lastCopy?: { runStart: Pattern; generation: number; made: Promise<void> }

  constructor(private readonly board: Board) {
    this.saver = new Saver(board, this.works, (work) => this.written(work))
  }

  /** Saves the board until the signal aborts. Returns the id of the record that this tab last showed. */
  start(signal: AbortSignal): string | undefined {
    const { board, works, saver } = this
    const { id, handedOver, own = id ? [id] : [], draftId } = recall()
    if (handedOver) for (const made of own) this.own.add(made)
    if (handedOver && draftId) saver.draftId = draftId
    this.noteRecords(false, id)
    checkPersistence('persisted')

    let beforeEdit = board.getState()
    works.adopt(works.current, beforeEdit)
    this.otherTabs = new BroadcastChannel('lifeboard')
    this.otherTabs.onmessage = () => this.checkRecord()
    for (const stop of [
      () => this.otherTabs?.close(),
      board.subscribe((now, before) => {
        if (now.revision !== before.revision) beforeEdit = before
        else this.notice(changeOfState(before, now))
      }),
      subscribeToEdits((cause) => {
        if (this.switching) return
        works.follow(cause, beforeEdit, board.getState())
        this.notice(changeOfEdit(cause))
        this.publish()
      }),
    ]) {
      signal.addEventListener('abort', stop)
    }
    addEventListener('beforeunload', (event) => this.leave(event), { signal })
    addEventListener('pagehide', () => this.noteRecords(true), { signal })
    addEventListener('pageshow', () => this.noteRecords(false), { signal })
    // No event says that storage has been cleared or evicted, so look when the user comes back.
    addEventListener('focus', () => this.checkRecord(), { signal })
    document.addEventListener('visibilitychange', () => saver.flush(), { signal })
    return id
  }

  /** Shows another board, perhaps a saved one. That does not count as a change by the user. */
  async switchTo(show: () => Promise<unknown>, record?: Summary): Promise<void> {
    await settledState(this.board)
    this.switching = true
    try {
      // The flush takes its cells from the board's queue, so it must finish first.
      await this.saver.flush()
      await show()
      const state = this.board.getState()
      const work = record ? this.workFor(record) : { name: state.about.name }
      const isOwn = record && (work.id ?? this.saver.draftId) === record.id
      if (isOwn) work.saved = { id: record.id, runStart: state.runStart }
      this.works.adopt(work, state)
      if (record) this.noteRecords(false, record.id)
      this.publish()
      // Another tab may have renamed or deleted the record while it was being opened.
      if (record) void this.checkRecord()
    } finally {
      this.switching = false
    }
  }

  /** Names a board that has just been opened, unless it has a name of its own. */
  suggestName(name: string): void {
    this.works.current.name ??= name
    this.saver.note('view')
    this.publish()
  }

  /** Puts the board as it is now in a record of its own, which no tab writes to. */
  keepCopy(): Promise<void> {
    const { runStart, generation } = this.board.getState()
    // A double click makes one copy.
    if (this.lastCopy?.runStart !== runStart || this.lastCopy.generation !== generation)
      this.lastCopy = { runStart, generation, made: this.copy() }
    return this.lastCopy.made.catch((error) => {
      this.lastCopy = undefined
      throw error
    })
  }

  /** Naming the draft puts it in the list. */
  async rename(id: string, name: string): Promise<void> {
    const work = this.works.current
    if (id === keeping().openId) work.name = name
    if (id === this.saver.draftId) {
      work.changed = true
      await this.saveNow()
    } else await renameBoard(id, name)
    this.shelfChanged()
  }

  async delete(id: string): Promise<void> {
    await this.saver.flush()
    await deleteBoards([id])
    this.lastCopy = undefined
    await this.checkRecord()
    this.shelfChanged()
  }

  fail(error: unknown): void {
    this.saver.fail(error)
  }

  private async copy(): Promise<void> {
    const work = this.works.current
    if (!this.board.getState().runStart.bounds) throw new Error('An empty board is not kept.')
    await this.saveNow()
    const name = nameInList(work.id ? `${work.name} copy` : work.name)
    await copyBoard(work.saved?.id ?? '', name)
    this.shelfChanged()
  }

  private async saveNow(): Promise<void> {
    this.showsOpeningScene = false
    this.saver.note('edit')
    await this.saver.flush()
    if (this.saver.status === 'failed') throw new Error('The board could not be saved.')
  }

  private workFor({ id, name, draft, copyOf }: Summary): Work {
    if (draft) return { name, copyOf }
    return this.own.has(id) ? { name, id, changed: true } : { name, copyOf: id }
  }

  private notice(change: Change | null): void {
    if (!change || this.switching) return
    if (change === 'edit' || change === 'move') this.showsOpeningScene = false
    // A change of view alone makes no record, but it does follow one that exists or is on its way.
    const hasRecord = this.works.current.saved || this.saver.status === 'saving'
    if (change === 'view' ? hasRecord : !this.showsOpeningScene) this.saver.note(change)
  }

  private leave(event: BeforeUnloadEvent): void {
    void this.saver.flush()
    if (this.saver.hasUnsavedEdit || this.board.getState().progress?.task === 'edit')
      event.preventDefault()
  }

  private written(work: Work): void {
    if (work.id) this.own.add(work.id)
    this.noteRecords(false, this.works.current.saved?.id)
    // Left in the address, a link would win over this newer work at the next reload.
    if (!this.switching) dropLink()
    this.shelfChanged()
  }

  private shelfChanged(): void {
    this.otherTabs?.postMessage(null)
    this.publish()
    void this.checkRecord()
  }

  /** Follows what has become of the open board's record, in this tab or another. */
  private async checkRecord(): Promise<void> {
    const work = this.works.current
    const { saved, copyOf, name } = work
    const shelf = await refreshShelf().catch(() => null)
    const find = (id?: string): Summary | undefined =>
      shelf?.boards.find((record) => record.id === id)
    // A write makes this read out of date, and ends with a check of its own.
    if (!shelf || this.saver.isWriting || work.saved !== saved) return
    if (copyOf && !find(copyOf)) work.copyOf = undefined
    if (saved ? !find(saved.id) : copyOf && !work.copyOf) this.saver.forget(work)
    if (work.name === name) work.name = find(work.id ?? work.copyOf)?.name ?? name
    this.publish()
  }

  private publish(): void {
    const { name, id, copyOf, saved } = this.works.current
    setKeeping({ name, openId: id ?? copyOf ?? saved?.id })
    this.saver.showStatus()
  }

  private noteRecords(handedOver: boolean, id = recall().id): void {
    remember({ id, handedOver, own: [...this.own], draftId: this.saver.draftId })
  }
}
