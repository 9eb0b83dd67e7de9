import type { Size } from '../view/camera'
import type { Board } from './board'
import { checked } from './checks'
import { checkOptions } from './configure'
import { Core } from './core'
import { editingCommands } from './editing'
import { initialState } from './initialState'
import { loadingCommands } from './loading'
import type { BoardOptions } from './options'
import { followElement, reshapingCommands } from './reshaping'
import { RunLoop } from './runLoop'
import { restart } from './start'
import { steppingCommands } from './stepping'
import { viewingCommands } from './viewing'

/** What React and the views may do to a board, beyond its public commands. */
export interface Insides {
  core: Core
  loop: RunLoop
  /** Sets the board up, the first time that it is used. */
  start(): void
  /** Takes back a `dispose`, as StrictMode's second mount needs. */
  revive(): void
  resize(size: Size): void
}

const insides = new WeakMap<Board, Insides>()

export const insidesOf = (board: Board): Insides => insides.get(board) as Insides

/**
 * Makes a board outside React. That has no side effects: it starts when it is first shown, given a
 * command or subscribed to. Bad options go to the state's `error` and to `onError`.
 */
export function createBoard(options: BoardOptions = {}): Board {
  return assembleBoard(options, false)
}

export function assembleBoard(options: BoardOptions, controlled: boolean): Board {
  const { state, pattern } = initialState(options)
  const core = new Core(options, controlled, state, pattern)
  const loop = new RunLoop(core)
  let started = false
  let resizeQueued = false
  let sizeAtStart: Size | null = null

  function start(): void {
    if (started) return
    started = true
    core.store.subscribe((now, before) => {
      if (now.running !== before.running || now.speed !== before.speed) loop.sync()
    })
    if (core.state.running && globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches) {
      core.set({ running: false })
      core.options.onRunningChange?.(false)
    }
    core.background(async () => {
      sizeAtStart = core.measured
      await restart(core)
      checkOptions(core.options)
    })
    loop.sync()
  }

  function resize(size: Size): void {
    core.measured = size
    if (resizeQueued) return
    resizeQueued = true
    core.background(async () => {
      resizeQueued = false
      const firstSize = !sizeAtStart
      sizeAtStart = core.measured
      await (firstSize && core.pristine && !core.state.error ? restart(core) : followElement(core))
    })
  }

  const commands: Omit<Board, 'getState' | 'dispose'> = {
    ...steppingCommands(core),
    ...loadingCommands(core),
    ...editingCommands(core),
    ...reshapingCommands(core),
    ...viewingCommands(core),
    subscribe: (listener) => core.store.subscribe(listener),
    play: () => core.setRunning(true),
    pause() {
      core.interruptions++
      core.setRunning(false)
    },
    setSpeed(speed) {
      checked({ speed })
      if (speed === core.state.speed) return
      if (!core.controls('speed')) core.set({ speed })
      core.options.onSpeedChange?.(speed)
    },
    setStopWhen: (stopWhen) => core.set(checked({ stopWhen })),
    setTool: (tool) =>
      core.set({ ...checked({ tool }), ...(tool !== 'select' && { selection: null }) }),
    report: core.fail,
    dismiss: () => core.set({ error: null, warnings: [] }),
  }

  const board: Board = {
    ...startingFirst(commands, start),
    getState: () => core.state,
    dispose() {
      core.disposed = true
      core.interruptions++
      loop.sync()
      // The queue frees the runner when it next runs dry.
      core.background(async () => {})
    },
  }
  const revive = (): void => {
    core.disposed = false
    loop.sync()
  }
  insides.set(board, { core, loop, start, revive, resize })
  return board
}

function startingFirst<Commands extends object>(commands: Commands, start: () => void): Commands {
  const entries = Object.entries(commands).map(([name, command]) => [
    name,
    (...args: unknown[]) => (start(), command(...args)),
  ])
  return Object.fromEntries(entries)
}
