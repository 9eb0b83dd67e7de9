import type { CameraMoves } from '../camera/moves'
import type { View } from '../camera/view'
import type { History } from '../history/history'
import type { Host } from '../options/host'
import type { Notices } from '../store/notices'
import type { Tasks } from '../store/progress'
import type { Queue, Turn } from '../store/queue'
import type { Store } from '../store/state'
import type { Jobs } from './jobs'
import type { Player } from './player'
import type { Recall } from './recall'
import type { Running } from './running'
import type { Screen } from './screen'

/** Something whose code loads when it is first needed. */
export interface Lazy<Value> {
  readonly loaded?: Value
  load(): Promise<Value>
}

/** The parts that every board has. Each keeps its own state. */
export interface Parts {
  readonly store: Store
  readonly host: Host
  readonly notices: Notices
  readonly queue: Queue
  readonly view: View
  readonly screen: Screen
  readonly running: Running
  readonly playing: Lazy<PlayingParts>
  readonly working: Lazy<WorkingParts>
  readonly cameraMoves: Lazy<CameraMoves>
}

/** The parts of a board that is more than looked at. */
export interface PlayingParts extends Parts {
  readonly player: Player
}

/** The parts of a board that does more than run a few cells. */
export interface WorkingParts extends PlayingParts {
  readonly history: History
  readonly recall: Recall
  readonly tasks: Tasks
  readonly jobs: Jobs
  /** Brings the board to the generation last asked for. */
  arrive(turn: Turn): Promise<void>
  /** Gives a run its undo step, unless it has had one at this version of the history. Returns that version. */
  recordRun(recordedAt?: number): Promise<number | undefined>
  /** For a frame of the run that goes back to the start of a loop, or to wherever the parent says. */
  moveRun(turn: Turn, generations: number): Promise<void>
}
