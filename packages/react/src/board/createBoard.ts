import { createStore } from 'zustand/vanilla'
import type { Board } from './board'
import { prefersStillness } from './camera/stillness'
import { View } from './camera/view'
import { commandsOf } from './commands'
import type * as editorCode from './editor'
import { followOptions, type Follower } from './followOptions'
import { initialState } from './initialState'
import { lazy } from './lazy'
import { onDemand } from './onDemand'
import { Host, type Parent } from './options/host'
import type { BoardOptions } from './options/options'
import type { Lazy, Parts } from './playback/parts'
import { createRunning } from './playback/running'
import { Screen } from './playback/screen'
import type { Stepping } from './stepping'
import { createNotices, watched } from './store/notices'
import { Queue } from './store/queue'
import type { Working } from './working'

type EditorCode = typeof editorCode

/** What React and the views may do to a board, beyond its public commands. */
export interface Insides extends Parts {
  follower: Follower
  /** Sets the board up, the first time that it is used. */
  start(): void
  /** Takes back a `dispose`, as StrictMode's second mount needs. */
  revive(): void
}

/** A property, so that it follows the board through a spread. */
const INSIDES = Symbol()

export function insidesOf(board: Board & { [INSIDES]?: Insides }): Insides {
  if (!board[INSIDES]) throw new Error('A board must come from createBoard or useCreateBoard.')
  return board[INSIDES]
}

/**
 * Makes a board outside React. That has no side effects: it starts when it is first shown, given a
 * command or subscribed to. Bad options go to the state's `error` and to `onError`.
 */
export function createBoard(options: BoardOptions = {}): Board {
  return assembleBoard(options)
}

export function assembleBoard(options: BoardOptions, parent?: Parent): Board {
  const host = new Host(options, parent)
  const { state, document } = initialState(host)
  const store = createStore(() => state)
  const notices = createNotices(store, host)
  const queue = new Queue(notices.report, rest)
  const view = new View(store, host)
  const running = createRunning(store, host, notices, syncRun)
  // Outside a browser there is no download to save, and one step makes a test ready for fake timers.
  const code = <Part>(part: () => Promise<Part>): (() => Promise<Part | EditorCode>) =>
    globalThis.Worker ? part : onDemand.editor
  const stepping: Lazy<Stepping> = lazy(code(onDemand.stepping), ({ createStepping }) =>
    createStepping(parts),
  )
  const working: Lazy<Working> = lazy(
    () => Promise.all([code(onDemand.working)(), stepping.load()]),
    ([{ createWorking }, playing]) => createWorking(playing),
  )
  const editor = lazy(
    () => (view.preloadTools?.(), Promise.all([onDemand.editor(), working.load()])),
    ([{ createEditor }, loaded]) => createEditor(loaded),
  )
  const cameraMoves = lazy(code(onDemand.cameraMoves), ({ createCameraMoves }) =>
    createCameraMoves(view),
  )
  const shared = {
    store,
    host,
    notices,
    queue,
    view,
    running,
    playing: stepping,
    working,
    cameraMoves,
  }
  const parts: Parts = { ...shared, screen: new Screen(document, shared) }
  const follower = followOptions(parts, stepping, working, editor)
  let started = false

  function syncRun(): void {
    if (stepping.loaded) stepping.loaded.syncRun()
    else if (running.isDue()) stepping.load().then(syncRun, running.halt)
  }

  async function rest(): Promise<void> {
    if (!stepping.loaded) return
    const { player } = stepping.loaded
    // An undo that failed to load may have left the jump that it took over.
    player.target = undefined
    if (!host.disposed) return
    await player.driver.save().catch(notices.report)
    player.driver.release()
  }

  function start(): void {
    if (started) return
    started = true
    store.subscribe((now, before) => {
      const mended = before.error && !now.error
      if (now.running !== before.running || now.speed !== before.speed || mended) syncRun()
      if (now.colorMode !== before.colorMode) parts.screen.requestFrame()
      if (now.revision !== before.revision && host.controls('generation')) follower.seek()
    })
    if (store.getState().running && prefersStillness()) {
      store.setState({ running: false })
      host.emit('onRunningChange', false)
    }
    follower.apply()
    syncRun()
  }

  function setDisposed(disposed: boolean): void {
    host.disposed = disposed
    syncRun()
  }

  const board: Board = {
    ...watched(commandsOf(parts, working, editor, follower), notices, start),
    getState: store.getState,
    dispose() {
      setDisposed(true)
      working.loaded?.tasks.end()
      // The queue frees the runner when it next runs dry.
      queue.background(async () => {})
    },
  }
  const insides: Insides = { ...parts, follower, start, revive: () => setDisposed(false) }
  return Object.assign(board, { [INSIDES]: insides })
}
