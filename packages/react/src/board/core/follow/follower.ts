import type { Size } from '../camera/camera'
import { prefersStillness } from '../camera/stillness'
import type { Core } from '../core'
import { requestFrame } from '../frames'
import type { BoardOptions } from '../options/options'
import type { Effect } from '../options/table'
import { stopJumps } from '../queue/interrupt'
import { optionsApplier } from './applyOptions'
import { differ, sameStartOptions } from './differences'
import { followGeneration } from './followGeneration'
import { followSize } from './followSize'
import { Starter } from './starter'

/** Keeps a board in line with its options and its element. */
export interface Follower {
  /** Sets the board up, the first time that it is called. */
  start(): void
  /** Takes the options of each render. */
  update(options: BoardOptions): void
  resize(size: Size): void
  /** Goes back to the cells that the options give. */
  restart(): Promise<void>
}

const APPLIED: Effect[] = ['setting', 'cellSize', 'rule', 'grid', 'tuning', 'generation', 'default']

export function createFollower(core: Core): Follower {
  const { store, host, queue, view, run } = core
  const starter = new Starter(core)
  const applier = optionsApplier(core, starter)
  let started = false

  function apply(): void {
    applier.apply()
    followGeneration(core)
  }

  function start(): void {
    if (started) return
    started = true
    store.subscribe((now, before) => {
      const mended = before.error && !now.error
      if (now.running !== before.running || now.speed !== before.speed || mended) run.sync()
      if (now.colorMode !== before.colorMode) requestFrame(core)
      if (now.revision !== before.revision && host.controls('generation')) followGeneration(core)
    })
    if (store.getState().running && prefersStillness()) {
      run.impose(false)
      host.emit('onRunningChange', false)
    }
    apply()
    run.sync()
  }

  return {
    start,
    update(options) {
      // The edit that asked for cells takes the answer itself.
      const answer = host.asking === 'onCellsChange' ? { cells: options.cells } : {}
      const previous = { ...host.options, ...answer }
      applier.skip(answer)
      host.setOptions(options)
      if (options.running !== previous.running && options.running !== undefined)
        run.impose(Boolean(options.running))
      const newCells = !sameStartOptions(options, previous)
      if (newCells || differ(options, previous, 'generation')) stopJumps(core, 'forward')
      if (differ(options, previous, 'view')) followSize(core, starter)
      if (newCells || differ(options, previous, ...APPLIED)) apply()
    },
    resize(size) {
      view.measure(size)
      start()
      followSize(core, starter)
    },
    restart() {
      stopJumps(core, 'forward')
      return queue.add('command', () => starter.restart(host.options))
    },
  }
}
