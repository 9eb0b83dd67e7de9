import type { Board } from 'lifeboard'
import { createContext, use } from 'react'
import { create } from 'zustand'
import { subscribeToEdits } from '../edits'
import { complain, succeeded } from '../ui'
import { changeOfEdit, changeOfState, type Change } from './changes'
import { decodeLink, isLink } from './link'
import { SaveTimer } from './saveTimer'
import { deleteBoard, listBoards, readBoard, writeBoard } from './shelf'
import { applySnapshot, settledState, takeSnapshot, type Snapshot } from './snapshot'
import { recall, remember } from './tabMemory'

const SAVE_WITHIN_MS: Record<Change, number> = { edit: 0, view: 200, run: 2000 }

interface Keeping {
  /** Whether the search for a link or a saved board is over. */
  ready: boolean
  /** The record that this tab writes to. There is none until the user has done something. */
  id: string | null
  status: 'untouched' | 'saving' | 'saved' | 'failed'
  /** Counts writes and deletions, so that a list knows when to look again. */
  revision: number
}

export const useKeeping = create<Keeping>(() => ({
  ready: false,
  id: null,
  status: 'untouched',
  revision: 0,
}))
const { getState: keeping, setState: setKeeping } = useKeeping

/**
 * Opens links and saved boards, and saves the board as it changes. One rule keeps work safe: a tab
 * writes only to a record that it made itself. Anything else that it opens becomes a new record at
 * the first change.
 */
export class Keeper {
  private readonly timer = new SaveTimer(() => this.save())
  private showsOpeningScene = true
  private switching = false
  private changesSeen = 0

  constructor(private readonly board: Board) {}

  /** Returns a function that stops it. */
  start(): () => void {
    const stop = new AbortController()
    const { signal } = stop
    const flush = (): Promise<void> => this.timer.flush()
    addEventListener('hashchange', () => this.openLink(), { signal })
    addEventListener('beforeunload', flush, { signal })
    addEventListener('pagehide', () => this.noteRecord(true), { signal })
    addEventListener('pageshow', () => this.noteRecord(false), { signal })
    document.addEventListener('visibilitychange', flush, { signal })

    void settledState(this.board).then(async () => {
      if (signal.aborted) return
      for (const unsubscribe of [
        subscribeToEdits((cause) => this.notice(changeOfEdit(cause))),
        this.board.subscribe((now, before) => this.notice(changeOfState(before, now))),
      ]) {
        signal.addEventListener('abort', unsubscribe)
      }
      const { id, handedOver } = recall()
      if (id) remember({ id, handedOver: false })
      if (await this.openLink()) await this.board.clearHistory()
      else await this.restore(id, handedOver === true).catch((error) => this.fail(error))
      setKeeping({ ready: true })
    })
    return () => stop.abort()
  }

  async reopen(id: string): Promise<void> {
    const snapshot = await readBoard(id)
    if (!snapshot) throw new Error('That saved board is gone, or cannot be read.')
    await this.switchTo(snapshot, null)
    remember({ id, handedOver: false })
    dropLink()
  }

  /** Leaves the board as it is now on the shelf, and carries on in a new record. */
  async keepCopy(): Promise<void> {
    this.touch('edit')
    await this.timer.flush()
    if (keeping().status === 'failed') throw new Error('The copy could not be saved.')
    setKeeping({ id: null })
  }

  async delete(id: string): Promise<void> {
    await this.timer.flush()
    if (id === keeping().id) setKeeping({ id: null, status: 'untouched' })
    await deleteBoard(id)
    setKeeping({ revision: keeping().revision + 1 })
  }

  /** Opens the link in the address, if there is a sound one. */
  private async openLink(): Promise<boolean> {
    if (!isLink(location.hash)) return false
    try {
      await this.switchTo(await decodeLink(location.hash), null)
      succeeded('link')
      return true
    } catch (error) {
      complain(error, 'link')
      dropLink()
      return false
    }
  }

  /** Opens this tab's last board, or else the newest, unless the user has begun meanwhile. */
  private async restore(lastId: string | undefined, handedOver: boolean): Promise<void> {
    const { boards } = await listBoards()
    const id = (boards.find((saved) => saved.id === lastId) ?? boards[0])?.id
    const snapshot = id && (await readBoard(id))
    await settledState(this.board)
    if (!snapshot || !this.showsOpeningScene) return
    try {
      await this.switchTo(snapshot, handedOver && id === lastId ? id : null)
      await this.board.clearHistory()
    } catch (error) {
      complain(`The saved board could not be opened, and is left as it was. ${messageOf(error)}`)
    }
  }

  private async switchTo(snapshot: Snapshot, id: string | null): Promise<void> {
    this.board.pause()
    await settledState(this.board)
    this.switching = true
    try {
      // The flush takes its cells from the board's queue, so it must finish first.
      await this.timer.flush()
      await applySnapshot(this.board, snapshot)
      this.showsOpeningScene = false
      setKeeping({ id, status: id ? 'saved' : 'untouched' })
    } finally {
      this.switching = false
    }
  }

  private notice(change: Change | null): void {
    if (!change || this.switching) return
    const isWork = change === 'edit' || (change === 'run' && !this.showsOpeningScene)
    if (isWork || keeping().id) this.touch(change)
  }

  private touch(change: Change): void {
    const { id, status } = keeping()
    this.showsOpeningScene = false
    this.changesSeen++
    if (!id) setKeeping({ id: crypto.getRandomValues(new Uint32Array(2)).join('-') })
    if (status !== 'failed' && status !== 'saving') setKeeping({ status: 'saving' })
    this.timer.saveWithin(SAVE_WITHIN_MS[change])
  }

  private async save(): Promise<void> {
    const { id } = keeping()
    const { changesSeen } = this
    if (!id) return
    try {
      const [{ name, generation, population }, snapshot] = await Promise.all([
        this.board.getPattern(),
        takeSnapshot(this.board, 'macrocell'),
      ])
      await writeBoard({ id, name, generation, population, savedAt: Date.now() }, snapshot)
      const status = changesSeen === this.changesSeen ? 'saved' : 'saving'
      setKeeping({ status, revision: keeping().revision + 1 })
      succeeded('save')
      this.noteRecord(false)
      // Left in the address, the link would win over this newer work at the next reload.
      if (!this.switching) dropLink()
    } catch (error) {
      this.fail(error)
    }
  }

  private noteRecord(handedOver: boolean): void {
    const { id } = keeping()
    if (id) remember({ id, handedOver })
  }

  private fail(error: unknown): void {
    if (keeping().status === 'failed') return
    setKeeping({ status: 'failed' })
    complain(`${whyUnsaved(error)} Download or share the board to keep it.`, 'save')
  }
}

const messageOf = (error: unknown): string => (error as Error | null)?.message ?? ''

function whyUnsaved(error: unknown): string {
  const name = (error as Error | null)?.name
  if (name === 'LifeError') return `The board could not be saved. ${messageOf(error)}`
  const state = name === 'QuotaExceededError' ? 'full' : 'blocked'
  return `This browser’s storage is ${state}, so the board is not being saved.`
}

function dropLink(): void {
  if (isLink(location.hash)) history.replaceState(null, '', location.pathname + location.search)
}

export const KeeperContext = createContext<Keeper | null>(null)

export const useKeeper = (): Keeper => use(KeeperContext) as Keeper
