import type { Core } from '../core/core'
import * as commands from './commands'
import type { Full } from './full'
import { History } from './history/history'
import { Recall } from './history/recall'
import { createTasks } from './tasks'
import { createSeeker } from './time/seek'

export { previewOf } from './shapes/shape'

type Bound<Command> = Command extends (full: Full, ...args: infer Args) => infer Result
  ? (...args: Args) => Result
  : never

/** The full part's commands, for one board. */
export type FullCommands = { [Name in keyof typeof commands]: Bound<(typeof commands)[Name]> }

// A forecast asks what an edit would be, without making it.
export { clickEdit } from './editing/cells'
export { dropEdit } from './editing/selection'

export function openFull(core: Core): FullCommands {
  const history = new History(core.store, core.undoBudget)
  const recall = new Recall(core, history.checkpoints)
  const tasks = createTasks(core.store, core.host)
  const full: Full = { ...core, history, recall, tasks, ...createSeeker(() => full) }
  // Until now the work has been light enough to replay from the start, so no checkpoint was missed.
  core.driver.onSave((cells, start) => history.addCheckpoint(start, cells))
  const bound = Object.entries<CallableFunction>(commands).map(([name, command]) => [
    name,
    (...args: unknown[]) => command(full, ...args),
  ])
  return Object.fromEntries(bound)
}
