import { borrowRunner, loadFormats, loadFull } from '../load'
import type { Board } from './board'
import { commandsOf } from './commands'
import type { Core, Shared } from './core/core'
import { createCore } from './core/createCore'
import { createFollower, type Follower } from './core/follow/follower'
import { Host, type Parent } from './core/options/host'
import type { BoardOptions } from './core/options/options'
import type { Kind, Turn } from './core/queue/queue'
import { watched } from './core/store/notices'
import type { FullCommands } from './full'

/** What components, renderers and input may do to a board, beyond its public commands. */
export interface Insides extends Shared, Omit<Follower, 'restart'> {
  /** Takes back a `dispose`, as StrictMode's second mount needs. */
  revive(): void
  /** Queues work that has no caller. Only such work is given the members that touch cells. */
  inTurn(kind: Kind, work: (core: Core, turn: Turn) => Promise<void>): void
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
  let opened: FullCommands | undefined
  async function full(): Promise<FullCommands> {
    const { openFull } = await loadFull()
    return (opened ??= openFull(core))
  }
  const core = createCore(host, { full, formats: loadFormats, runner: borrowRunner })
  const follower = createFollower(core)
  const { store, notices, queue, run } = core

  function setDisposed(disposed: boolean): void {
    host.setDisposed(disposed)
    run.sync()
  }

  const board: Board = {
    ...watched({ ...commandsOf(core, full), restart: follower.restart }, notices, follower.start),
    getState: store.getState,
    dispose() {
      setDisposed(true)
      if (store.getState().progress) full().then(({ endTasks }) => endTasks())
      // The queue frees the runner when it next runs dry.
      queue.background(async () => {})
    },
  }
  const insides: Insides = {
    ...core,
    ...follower,
    revive: () => setDisposed(false),
    inTurn: (kind, work) => queue.background((turn) => work(core, turn), kind, work),
  }
  return Object.assign(board, { [INSIDES]: insides })
}
