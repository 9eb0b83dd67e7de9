import type { Direction, Moment } from '../../core/document/change'
import type { Turn } from '../../core/queue/queue'
import type { Full } from '../full'

export async function presentMoment({ store, driver, document, target }: Full): Promise<Moment> {
  const cells = await driver.save()
  const { timeline, selection } = store.getState()
  return { document: document(), cells, target: target(), end: timeline.end, selection }
}

export async function prepareUndoStep(full: Full, direction?: Direction): Promise<() => void> {
  const moment = await presentMoment(full)
  return () => full.history.record(moment, direction)
}

export async function recordRun(full: Full, recordedAt?: number): Promise<number> {
  const { history } = full
  if (recordedAt !== history.version) history.record(await presentMoment(full))
  return history.version
}

/** Undoes or redoes one step. */
export async function revisit(full: Full, turn: Turn, direction: Direction): Promise<void> {
  const moment = full.history.next(direction)
  let target: number | undefined
  try {
    if (!moment) return
    await full.commit(moment.document, { cause: direction, at: moment })
    target = moment.target ?? moment.cells.generation
  } finally {
    await full.seek(turn, target)
  }
}

export const clearHistory = async ({ history }: Full): Promise<void> => history.clear()
