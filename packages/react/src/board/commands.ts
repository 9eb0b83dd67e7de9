import { unwrapPattern } from '@engine/pattern/pattern'
import type { Tasks } from '../tasks'
import type { Board } from './board'
import { checked, checkRegion } from './checks'
import type { Core } from './core'
import { clip } from './regions'
import { viewingCommands } from './viewing'

type Task = (...args: unknown[]) => Promise<unknown>

/**
 * What a command does at the moment of its call, before its task has its turn: 'interrupts' cuts a
 * long jump short, 'stops' ends the run too, and 'aims' holds the selection and the brush as they are.
 */
type Manner = 'interrupts' | 'stops' | 'aims'

/** Every command: the turn in the queue of those that touch cells, and those that act at once. */
export function commandsOf(core: Core): Omit<Board, 'getState' | 'dispose'> {
  function queued<Name extends keyof Tasks & keyof Board>(
    name: Name,
    manner?: Manner,
  ): Tasks[Name] {
    const command: Task = (...args) => {
      if (manner === 'interrupts') core.queue.interrupt()
      if (manner === 'stops') core.stop()
      const task = async (): Promise<unknown> => ((await core.tasks())[name] as Task)(...args)
      return manner === 'aims' ? core.queue.addAimed(task) : core.queue.add(task)
    }
    return command as Tasks[Name]
  }

  return {
    step: queued('step'),
    stepBack: queued('stepBack', 'stops'),
    goTo: queued('goTo', 'stops'),
    reset: queued('reset', 'stops'),
    undo: queued('undo', 'stops'),
    redo: queued('redo', 'stops'),
    clearHistory: queued('clearHistory'),
    load: queued('load', 'interrupts'),
    open: queued('open', 'interrupts'),
    paste: queued('paste', 'interrupts'),
    clear: queued('clear', 'interrupts'),
    randomize: queued('randomize', 'interrupts'),
    setRule: queued('setRule'),
    setGrid: queued('setGrid'),
    setCellSize: queued('setCellSize'),
    setCells: async (cells) => queued('setCells')([...cells]),
    place: queued('place', 'aims'),
    moveSelection: queued('moveSelection', 'aims'),
    transform: queued('transform', 'aims'),
    copy: queued('copy', 'aims'),
    cut: queued('cut', 'aims'),
    getPattern: queued('getPattern'),
    getText: async (format, region) => (await queued('getText')(format, region))(),
    identify: async (region) => (await queued('identify')(region))(),
    census: async (region) => (await queued('census')(region))(),

    ...viewingCommands(core),
    subscribe: (listener) => core.store.subscribe(listener),
    play: () => core.setRunning(true),
    pause: () => core.stop(),
    setSpeed(speed) {
      checked({ speed })
      const controlled = core.controls('speed')
      if (!controlled && speed === core.state.speed) return
      if (!controlled) core.set({ speed })
      core.tell('onSpeedChange', speed)
    },
    setStopWhen: (stopWhen) => core.set(checked({ stopWhen })),
    setTool: (tool) =>
      core.aim({ ...checked({ tool }), ...(tool !== 'select' && { selection: null }) }),
    setBrush(pattern) {
      const single = !pattern || unwrapPattern(pattern).tree.population <= 1
      core.aim({ brush: single ? null : pattern, tool: 'draw', selection: null })
    },
    select: (region) =>
      core.aim({ selection: region && clip(checkRegion(region), core.state.grid) }),
    report: core.fail,
    dismiss: () => core.set({ error: null, warnings: [] }),
  }
}
