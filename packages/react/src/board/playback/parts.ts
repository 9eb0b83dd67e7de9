import type { View } from '../camera/view'
import type { History } from '../history/history'
import type { Host } from '../options/host'
import type { Notices } from '../store/notices'
import type { Tasks } from '../store/progress'
import type { Queue } from '../store/queue'
import type { Store } from '../store/state'
import type { Jobs } from './jobs'
import type { Player } from './player'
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
}

/** The parts of a board that is more than looked at. */
export interface PlayingParts extends Parts {
  readonly player: Player
  readonly history: History
  readonly tasks: Tasks
  readonly jobs: Jobs
}
