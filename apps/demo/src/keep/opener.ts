import type { Board, PatternSource } from 'lifeboard'
import { subscribeToEdits } from '../edits'
import { openingScene } from '../openingScene'
import { coversBoard } from '../shell/layout'
import { closePanel, complain, setUi, succeeded, useUi, type Size } from '../ui'
import { copier } from './copier'
import { Keeper } from './keeper'
import { checkPersistence, setKeeping } from './keeping'
import { decodeLink, dropLink, isLink, linkIn } from './link'
import { reopen, restore, show } from './reopen'
import { settledState } from './snapshot'
import { recall, remember, type TabMemory } from './tabMemory'

/** Every way that a board comes to be on show: a link, a saved board, a file or a paste. */
export class Opener {
  readonly keeper: Keeper
  readonly keepCopy: () => Promise<void>

  constructor(private readonly board: Board) {
    this.keeper = new Keeper(board, (place) => {
      remember(place)
      // Left in the address, a link would win over this newer work at the next reload.
      dropLink()
    })
    this.keepCopy = copier(board, this.keeper)
  }

  /** Opens the link in the address, or else the last board. Returns a function that stops keeping it. */
  start(): () => void {
    const stop = new AbortController()
    const { signal } = stop
    addEventListener('hashchange', () => this.openLink(), { signal })
    void settledState(this.board).then(async () => {
      if (signal.aborted) return
      const last = recall()
      this.keep(signal, last)
      const linked = await this.openLink()
      if (linked) await this.board.clearHistory()
      await restore(this.board, this.keeper, last).catch((error) => this.keeper.saver.fail(error))
      setKeeping({ ready: true })
    })
    return () => stop.abort()
  }

  /** Opens a pattern stopped, so that its first generation is seen. A refused one changes nothing. */
  async open(source: PatternSource, name?: string): Promise<void> {
    const link = typeof source === 'string' && linkIn(source)
    if (link) return this.showLink(link)
    const { board } = this
    const { running } = board.getState()
    board.pause()
    try {
      await board.open(source)
    } catch (error) {
      if (running) board.play()
      throw error
    }
    this.opened(name)
  }

  async paste(source: PatternSource, name?: string): Promise<void> {
    const link = typeof source === 'string' && linkIn(source)
    if (link) return this.showLink(link)
    const { brush } = this.board.getState()
    await this.board.paste(source)
    if (this.board.getState().brush === brush) this.opened(name)
    else this.uncover()
  }

  /** Opens a saved board where it was left, or else the drawing of one of its earlier versions. */
  async reopen(id: string, earlier?: string): Promise<void> {
    await reopen(this.board, this.keeper, id, earlier)
    this.opened()
  }

  /** Lays the opening scene out for another window, unless someone has stopped it to look. */
  async fitOpeningScene({ width, height }: Size): Promise<void> {
    const { board, keeper } = this
    if (!keeper.showsOpeningScene) return
    const { running, generation, grid, cellSize } = await settledState(board)
    const [columns, rows] = [width / cellSize, height / cellSize].map(Math.floor)
    const fits = columns === grid?.columns && rows === grid.rows
    if (fits || !keeper.showsOpeningScene || (!running && generation > 0)) return
    const scene = openingScene(columns, rows)
    await keeper.switchTo(() =>
      Promise.all([board.clear(), board.load(scene), board.clearHistory()]),
    )
  }

  /** Closes the panel if the board is under it. */
  uncover(): void {
    if (coversBoard()) closePanel()
  }

  private opened(name?: string): void {
    if (name) this.keeper.suggestName(name)
    const { brush, progress } = this.board.getState()
    if (brush) this.board.setBrush(null)
    // These were about the board that has gone.
    if (progress?.task === 'identify' || progress?.task === 'census') this.board.cancel()
    if (useUi.getState().message?.kind === 'done') setUi({ message: null })
    this.uncover()
  }

  /** Ties the keeper to the page, until the signal aborts. */
  private keep(signal: AbortSignal, { handedOver, draftId }: Partial<TabMemory>): void {
    const { board, keeper } = this
    const { saver, shelf } = keeper
    if (handedOver && draftId) saver.draftId = draftId
    remember({ handedOver: false, draftId: saver.draftId })
    checkPersistence('persisted')
    keeper.start(signal)
    signal.addEventListener(
      'abort',
      subscribeToEdits((cause) => keeper.follow(cause)),
    )

    function leave(event: BeforeUnloadEvent): void {
      void saver.flush()
      if (saver.hasUnsavedEdit || board.getState().progress?.task === 'edit') event.preventDefault()
    }
    addEventListener('beforeunload', leave, { signal })
    addEventListener('pagehide', () => remember({ handedOver: true }), { signal })
    addEventListener('pageshow', () => remember({ handedOver: false }), { signal })
    // No event says that storage has been cleared or evicted, so look when the user comes back.
    addEventListener('focus', () => shelf.refresh().catch(() => {}), { signal })
    document.addEventListener('visibilitychange', () => saver.flush(), { signal })
  }

  private async showLink(fragment: string): Promise<void> {
    await show(this.board, this.keeper, await decodeLink(fragment))
    // Until the board is changed, only the address can bring it back after a reload.
    history.replaceState(null, '', fragment)
    this.opened()
    setUi({ fromLink: true })
    succeeded('link')
  }

  /** Opens the link in the address, if there is a sound one. */
  private async openLink(): Promise<boolean> {
    if (!isLink(location.hash)) return false
    try {
      await this.showLink(location.hash)
      return true
    } catch (error) {
      complain(error, 'link')
      dropLink()
      return false
    }
  }
}
