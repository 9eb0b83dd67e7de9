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
  let target: number | undefined
  try {
    if (moment && (await change(full, moment.document, { cause: direction, at: moment })))
      target = moment.target ?? moment.cells.generation
  } finally {
    await full.seek(turn, target)
  }
}

export const clearHistory = async ({ history }: Full): Promise<void> => history.clear()
