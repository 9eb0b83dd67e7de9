import type { PatternData } from '@engine/pattern'
import type { Rect } from '@engine/topology'
import type { Home } from '../camera/framing'
import type { EditCause } from '../options/options'
import type { Document } from './document'

/** A place in a document's run. It is all that undo brings back, and the camera is no part of it. */
export interface Moment {
  document: Document
  /** The cells on show. */
  cells: PatternData
  /** The generation last asked for, if the board had yet to get there. */
  target?: number
  /** The furthest generation that the run had reached. */
  end: number
  selection: Rect | null
}

export type Direction = 'undo' | 'redo'

/** What `commit` needs to know, besides the new document. */
export interface Change {
  cause: EditCause
  /** Without it, the camera stays, unless the grid is new or every cell would be out of sight. */
  camera?: Home | 'stay'
  /** Where in the document's run to be, and what to select. The default is its start, and nothing. */
  at?: Partial<Pick<Moment, 'cells' | 'end' | 'selection'>>
}
