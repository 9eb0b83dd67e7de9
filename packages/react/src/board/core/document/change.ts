import type { Cell, PatternData } from '@engine/pattern'
import type { Rect } from '@engine/topology'
import type { Home } from '../camera/framing'
import type { EditCause } from '../options/options'

/** Where a board is in a document's run, and what is selected there. */
export interface RunPosition {
  /** The cells on show. */
  cells: PatternData
  /** The furthest generation that the run has reached. */
  end: number
  selection: Rect | null
}

/** What `commit` needs to know, besides the new document. */
export interface Change {
  cause: EditCause
  /** Without it, the camera stays, unless the grid is new or every cell would be out of sight. */
  camera?: Home | 'stay'
  /** The default is the run's start, with nothing selected. */
  at?: Partial<RunPosition>
  /** The cells that a stroke set, in its order. A parent hears of them in that order. */
  stroke?: readonly Readonly<Cell>[]
  /** It is called once nothing more can fail, and before anyone hears of the change. */
  onCommit?(): void
}
