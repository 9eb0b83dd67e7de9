import type { Board, EditCause, Pattern } from 'lifeboard'
import { changeOfState, isByHand, isUnasked, type Change } from './changes'
import { setKeeping, type SaveStatus } from './keeping'
import { newId, type Head } from './records'
import { Saver } from './saver'
import { Shelf } from './shelf'
import { settledState } from './snapshot'
import { deleteBoard, renameBoard } from './storage'
import type { Place } from './tabMemory'
import { isAtStart, isDraft, isStepTo, newVersion, type Version, type Work } from './versions'

/** A version in storage. */
export interface Stored {
  head: Head
  id: string
}

/** Follows the board, and turns each drawing that it shows into a version of a saved board. */
export class Keeper {
  showsOpeningScene = true
  readonly shelf = new Shelf(() => this.publish())
  readonly saver: Saver
  /** The version on show. */
  current: Version
  /** Undo and redo bring back the very same start, and so its version and its board. */
  private readonly byStart = new WeakMap<Pattern, Version>()
  /** Whether a board is being opened, and until its cells are on show, where it comes from. */
  private switching = false
  private opening?: { stored?: Stored }

  /** `onStored` hears where in storage the version on show is. */
  constructor(
    private readonly board: Board,
    private readonly onStored: (place: Place) => void,
  ) {
    this.current = newVersion({ id: newId() }, board.getState())
    this.saver = new Saver(board, this.shelf, {
      isOnShow: (version) => version === this.current,
      onStatus: () => this.publish(),
      onSaved: (version, id, at) => {
        version.work.stored = true
        if (version === this.current) onStored({ id, at, atStart: isAtStart(version.state) })
      },
    })
  }

  /** It is worked out and never assigned, so no order of events can leave it wrong. */
  get status(): SaveStatus {
    const { current, saver, shelf } = this
    if (saver.failed) return 'failed'
    if (!isDraft(current) && !shelf.find(current.work.id) && !saver.hasUnsavedEdit) return 'deleted'
    return saver.isBusy ? 'saving' : current.work.stored ? 'saved' : 'untouched'
  }

  /** The row that stands for the board on show, if it has one. */
  get openId(): string | undefined {
    const { work, state } = this.current
    if (work.listed) return this.shelf.find(work.id)?.id
    return work.stored && state.runStart.bounds ? this.saver.draftId : undefined
  }

  /** Follows the run and the view until the signal aborts. Edits must be passed to `follow`. */
  start(signal: AbortSignal): void {
    this.show(newVersion({ id: newId() }, this.board.getState()))
    this.shelf.listen(signal)
    const stop = this.board.subscribe((now, before) => {
      const change = changeOfState(before, now)
      if (change && !this.switching) this.notice(change)
    })
    signal.addEventListener('abort', stop)
  }

  follow(cause: EditCause): void {
    // An opening sends commands of its own, which are none of the user's work.
    if (this.opening) return cause === 'load' ? this.arrive(this.opening.stored) : undefined
    const [before, state] = [this.current, this.board.getState()]
    const goesOn = isByHand(cause) || isUnasked(cause)
    const known = this.byStart.get(state.runStart)
    const work = goesOn ? before.work : { id: newId(), name: state.about.name }
    const next = known ?? newVersion(work, state)
    if (isByHand(cause) && !work.listed) {
      // The board joins the list, and its first version is what was opened.
      work.listed = true
      this.saver.save(before, 'edit')
    }
    if (!known && !isDraft(next)) work.newest = next

    // To undo a whole drawing is to go back to what came before it, so its row shows it whole again.
    const { newest } = before.work
    if (cause === 'undo' && newest && (next.work !== before.work || isDraft(next))) {
      this.saver.save(newest, 'move')
      this.saver.keep(newest)
    }
    this.show(next)
    this.notice(isUnasked(cause) ? 'view' : 'edit')
  }

  /** Shows another board, perhaps a saved one. That does not count as a change by the user. */
  async switchTo(open: () => Promise<unknown>, stored?: Stored): Promise<void> {
    const { board } = this
    await this.settle()
    const opening = { stored }
    this.switching = true
    try {
      // Commands apply in order, so this marks just where the opening's own begin.
      await Promise.all([board.getPattern().then(() => (this.opening = opening)), open()])
      const [reached, state] = [await board.getPattern(), board.getState()]
      if (this.isFollowing) Object.assign(this.current, { reached, state })
    } finally {
      this.switching = false
      if (this.opening === opening) {
        this.opening = undefined
        // It failed part of the way, and may have left other cells.
        if (!this.isFollowing) this.follow('load')
      }
    }
  }

  /** Resolves once every command sent so far is done, and its result has been saved. */
  async settle(): Promise<void> {
    await settledState(this.board)
    await this.saver.flush()
  }

  /** Names a board that has just been opened, unless it has a name of its own. */
  suggestName(name: string): void {
    this.current.work.name ??= name
    this.notice('view')
  }

  /** Naming the draft puts it in the list. */
  async rename(id: string, name: string): Promise<void> {
    const { current, saver } = this
    if (id === saver.draftId) {
      Object.assign(current.work, { name, listed: true, newest: current })
      this.notice('edit')
    } else await renameBoard(id, name)
    if (id === saver.draftId || id === current.work.id) saver.keep(current)
    await saver.flush()
    await this.shelf.changed(id)
  }

  async delete(id: string): Promise<void> {
    this.saver.forget(id)
    await deleteBoard(id)
    await this.shelf.changed(id)
    // There may be room now for what could not be saved.
    this.saver.retry()
  }

  /** Has the version on show saved. A change of view alone saves nothing that was not saved before. */
  notice(change: Change): void {
    if (!this.isFollowing) return
    const { current, saver } = this
    const state = (current.state = this.board.getState())
    if (change === 'edit' || change === 'move') this.showsOpeningScene = false
    if (change === 'view' ? current.work.stored || saver.isBusy : !this.showsOpeningScene)
      saver.save(current, change)
    if (!current.kept && !isAtStart(state)) saver.keep(current)
    this.publish()
  }

  /** It is false between a change of drawing and the edit that tells of it. */
  private get isFollowing(): boolean {
    return this.current.state.runStart === this.board.getState().runStart
  }

  private arrive(stored?: Stored): void {
    const version = newVersion(this.workOf(stored?.head), this.board.getState())
    if (stored && !stored.head.draft)
      version.work.newest = Object.assign(version, { id: stored.id, reopened: true })
    this.opening = undefined
    this.show(version)
    if (stored)
      this.onStored({ id: stored.head.id, at: stored.id, atStart: isAtStart(version.state) })
    this.publish()
  }

  private show(next: Version): void {
    const before = this.current
    this.byStart.set(next.state.runStart, (this.current = next))
    if (next === before || isDraft(before)) return
    if (isStepTo(next, before)) this.saver.drop(before)
    else this.saver.keep(before)
  }

  private workOf(head?: Head): Work {
    const saved = head?.draft ? this.shelf.find(head.copyOf) : head
    if (saved) return { id: saved.id, name: saved.name, listed: true, stored: true }
    const name = head ? head.name : this.board.getState().about.name
    return { id: newId(), name, stored: head?.id === this.saver.draftId }
  }

  private publish(): void {
    const { current, shelf, status, openId } = this
    const { work } = current
    work.name = shelf.find(work.id)?.name ?? work.name
    const { heads, unknown, blocked } = shelf
    setKeeping({
      status,
      name: work.name,
      openId,
      openVersionId: current.id,
      heads,
      unknown,
      blocked,
    })
  }
}
