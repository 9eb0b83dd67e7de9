import type { Board } from './board'
import { commandsOf } from './commands'
import { Configuration } from './configuration'
import { Core, type Parent } from './core'
import { initialState } from './initialState'
import type { BoardOptions } from './options'

/** What React and the views may do to a board, beyond its public commands. */
export interface Insides {
  core: Core
  configuration: Configuration
  /** Sets the board up, the first time that it is used. */
  start(): void
  /** Takes back a `dispose`, as StrictMode's second mount needs. */
  revive(): void
}

const insides = new WeakMap<Board, Insides>()

export const insidesOf = (board: Board): Insides => insides.get(board) as Insides

/**
 * Makes a board outside React. That has no side effects: it starts when it is first shown, given a
 * command or subscribed to. Bad options go to the state's `error` and to `onError`.
 */
export function createBoard(options: BoardOptions = {}): Board {
  return assembleBoard(options)
}

export function assembleBoard(options: BoardOptions, parent?: Parent): Board {
  const { state, pattern } = initialState(options)
  const core = new Core(options, parent, state, pattern)
  const configuration = new Configuration(core)
  let started = false

  function start(): void {
    if (started) return
    started = true
    core.store.subscribe((now, before) => {
      const mended = before.error && !now.error
      if (now.running !== before.running || now.speed !== before.speed || mended) core.syncRun()
    })
    if (core.state.running && globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches) {
      core.set({ running: false })
      core.tell('onRunningChange', false)
    }
    configuration.apply()
    core.syncRun()
  }

  const board: Board = {
    ...startingFirst(commandsOf(core), start),
    getState: () => core.state,
    dispose() {
      core.disposed = true
      core.queue.interrupt()
      core.syncRun()
      // The queue frees the runner when it next runs dry.
      core.background(async () => {})
    },
  }
  const revive = (): void => {
    core.disposed = false
    core.syncRun()
  }
  insides.set(board, { core, configuration, start, revive })
  return board
}

function startingFirst<Commands extends object>(commands: Commands, start: () => void): Commands {
  const entries = Object.entries(commands).map(([name, command]) => [
    name,
    (...args: unknown[]) => (start(), command(...args)),
  ])
  return Object.fromEntries(entries)
}
