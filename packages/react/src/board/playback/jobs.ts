import type { CellTree, PatternData, SoupOptions } from '@engine/pattern'
import type { Rect } from '@engine/topology'
import type { Call } from '../../runner/connection'
import type * as formats from '../../runner/format'
import type { PatternSource } from '../document/readAtOnce'
import type { TaskName } from '../store/progress'

/** Work on cells that needs no board, so that what is heavy can be done elsewhere. */
export interface Jobs {
  /** Lends a runner off the main thread. With a task, the work shows progress and can be cancelled. */
  borrow(task?: TaskName): Call
  read(source: PatternSource): Promise<PatternData>
  soup(region: Rect, options: SoupOptions, task: TaskName): Promise<CellTree>
  loadFormats(): Promise<typeof formats>
}
