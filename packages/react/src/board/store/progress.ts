import { LifeError } from '@engine/errors'
import type { Monitor } from '../../runner/slices'
import type { Host } from '../options/host'
import type { BoardState, Store } from './state'

type Progress = NonNullable<BoardState['progress']>
export type TaskName = Progress['task']

/** Work that has reported nothing by now shows all the same. */
const SHOW_AFTER_MS = 200

interface Task {
  name: TaskName
  shown?: Progress
  cancel(): void
}

/** The long work under way. An analysis may overlap other work, and the newest is the one shown. */
export interface Tasks {
  /** Runs work that shows its progress if it takes long. */
  monitor<Result>(name: TaskName, work: (monitor: Monitor) => Promise<Result>): Promise<Result>
  /** Cancels the work that shows progress. A load is spared unless it is asked for. */
  cancel(loadsToo?: boolean): void
}

export function createTasks(store: Store, host: Host): Tasks {
  const active = new Set<Task>()

  function publish(): void {
    const progress = [...active].findLast(({ shown }) => shown)?.shown ?? null
    if (progress !== store.getState().progress) store.setState({ progress })
  }

  return {
    async monitor(name, work) {
      const controller = new AbortController()
      const task: Task = {
        name,
        cancel: () => controller.abort(new LifeError('cancelled', 'The work was cancelled.')),
      }
      const report = (fraction: number): void => {
        clearTimeout(timer)
        // Work that was still waiting at a dispose ends too, once it proves to be long.
        if (host.disposed && name !== 'load') return task.cancel()
        task.shown = { task: name, fraction }
        publish()
      }
      const timer = setTimeout(report, SHOW_AFTER_MS, 0)
      active.add(task)
      try {
        return await work({ report, signal: controller.signal })
      } finally {
        clearTimeout(timer)
        active.delete(task)
        publish()
      }
    },
    cancel(loadsToo) {
      for (const task of active) if (task.shown && (loadsToo || task.name !== 'load')) task.cancel()
    },
  }
}
