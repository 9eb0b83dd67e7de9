import type { Turn } from '../../core/queue/queue'
import { change } from '../change'
import type { Full } from '../full'
import { presentMoment, type Direction } from './moment'

export async function recordRun(full: Full, recordedAt?: number): Promise<number> {
  const { history } = full
  if (recordedAt !== history.version) history.record(await presentMoment(full))
  return history.version
}

/** Undoes or redoes one step. */
export async function revisit(full: Full, turn: Turn, direction: Direction): Promise<void> {
  const moment = full.history.next(direction)
  const { brush, tool } = full.store.getState()
  // A pattern in hand stays there, and an old selection would take its keys.
  const at = brush && tool !== 'select' ? { ...moment, selection: null } : moment
  let target: number | undefined
  try {
    if (moment && (await change(full, moment.document, { cause: direction, at })))
      target = moment.target ?? moment.cells.generation
  } finally {
    await full.seek(turn, target)
  }
}

export const clearHistory = async ({ history }: Full): Promise<void> => history.clear()
