import { LifeError } from '@engine/errors'
import type { Monitor } from '../../runner/slices'
import type { Host } from '../core/options/host'
import type { BoardState, TaskName } from '../core/store/state'
import type { Store } from '../core/store/store'

type Progress = NonNullable<BoardState['progress']>

/** Work that takes this long is shown, even if it has reported no progress. */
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
  /** Cancels the one that the state shows. */
  cancelShown(): void
  /** Cancels whatever has proved long, for a board that is disposed. */
  end(): void
}

export function createTasks(store: Store, host: Host): Tasks {
  const active = new Set<Task>()

  const newest = (): Task | undefined => [...active].findLast(({ shown }) => shown)
  /** A load goes on, because the board may mount again. */
  const isUnwanted = ({ name }: Task): boolean => host.disposed && name !== 'load'

  const publish = (): void => store.showProgress(newest()?.shown ?? null)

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
        if (isUnwanted(task)) return task.cancel()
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
    cancelShown: () => newest()?.cancel(),
    end: () => active.forEach((task) => task.shown && isUnwanted(task) && task.cancel()),
  }
}
