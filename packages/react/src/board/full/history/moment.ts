import type { RunPosition } from '../../core/document/change'
import type { Document } from '../../core/document/document'
import type { Core } from '../../core/core'

/** All that undo brings back. The camera is no part of it. */
export interface Moment extends RunPosition {
  document: Document
  /** The generation last asked for, if the board had yet to get there. */
  target?: number
}

export type Direction = 'undo' | 'redo'

export async function presentMoment({
  store,
  driver,
  document,
  target,
}: Core & { target(): number | undefined }): Promise<Moment> {
  const cells = await driver.save()
  const { timeline, selection } = store.getState()
  return { document: document(), cells, target: target(), end: timeline.end, selection }
}
