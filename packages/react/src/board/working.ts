import { grow } from './editing/growing'
import { History } from './history/history'
import { createJobs } from './jobs'
import { onDemand } from './onDemand'
import type { WorkingParts } from './playback/parts'
import { Recall } from './playback/recall'
import { moveRun, seek } from './playback/seek'
import { travelCommands, type TravelCommands } from './playback/travel'
import type { Stepping } from './stepping'
import { createTasks } from './store/progress'

// With this, bundlers keep the stepping code in one file, and do not split off the part that is shared.
export { createStepping } from './stepping'

/** What moves in time, undo and heavier work add to a run. Whatever waits assumes that it has its turn. */
export interface Working extends WorkingParts, TravelCommands {
  grow(): Promise<void>
}

export function createWorking(stepping: Stepping): Working {
  const { store, host, soup, startingViews } = stepping
  const tasks = createTasks(store, host)
  const history = new History(store, host)
  const parts: WorkingParts = {
    ...stepping,
    history,
    recall: new Recall(stepping, history.checkpoints),
    tasks,
    jobs: { ...createJobs(stepping, tasks), soup },
    arrive: (turn) =>
      seek(parts, turn, async (...args) => (await onDemand.editor()).replay(...args)),
    async recordRun(recordedAt) {
      const before = recordedAt !== history.version && (await parts.recall.undoStep())
      if (!before) return recordedAt
      history.record(before)
      return history.version
    },
    moveRun: (turn, generations) => moveRun(parts, turn, generations),
  }
  return { ...parts, ...travelCommands(parts, startingViews), grow: () => grow(parts) }
}
