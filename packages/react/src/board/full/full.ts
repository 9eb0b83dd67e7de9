import type { Core } from '../core/core'
import type { Turn } from '../core/queue/queue'
import type { History } from './history/history'
import type { Recall } from './history/recall'
import type { Tasks } from './tasks'

/** The core, and what undo, long work and moves in time add to it. Like the core, it is for work that has its turn. */
export interface Full extends Core {
  readonly history: History
  readonly recall: Recall
  readonly tasks: Tasks
  /** The generation last asked for, until the board gets there. */
  target(): number | undefined
  /** Brings the board to a generation. With none, it goes on to the target of a move that this turn took over. */
  seek(turn: Turn, target?: number): Promise<void>
}
