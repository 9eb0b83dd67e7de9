import type { Board, Pattern } from 'lifeboard'
import { now, type Head, type VersionRecord } from './records'
import { viewOf } from './snapshot'
import { thumbnailOf } from './thumbnail'
import type { Version } from './versions'

/** A drawing is written again with each save of its run, but need be described only once. */
const drawings = new WeakMap<Pattern, { text: string; thumbnail: string }>()

/** A version as storage holds it. It needs nothing of the board's cells, which may have been replaced. */
export async function recordOf(board: Board, version: Version): Promise<VersionRecord> {
  const { id, work, state, reached } = version
  const { runStart, lattice } = state
  const { generation, population, bounds } = runStart
  const { text, thumbnail } = drawings.get(runStart) ?? {
    text: await board.getText('macrocell', runStart),
    thumbnail: bounds ? thumbnailOf(runStart, lattice) : '',
  }
  drawings.set(runStart, { text, thumbnail })
  const texts =
    reached.generation === generation
      ? { cells: text }
      : { cells: await board.getText('macrocell', reached), runStart: text }
  const snapshot = { ...texts, ...viewOf(state) }
  return { boardId: work.id, id, preview: { generation, population, thumbnail }, snapshot }
}

/** The head of a board whose row shows this version. */
export const headOf = ({ id, work, reached }: Version): Head => ({
  id: work.id,
  name: work.name,
  at: id,
  generation: reached.generation,
  population: reached.population,
  savedAt: now(),
})
