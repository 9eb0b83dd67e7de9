import type { Board, BoardState, Pattern } from 'lifeboard'
import { now, type Head, type VersionRecord } from './records'
import { viewOf } from './snapshot'
import { thumbnailOf } from './thumbnail'
import type { Version } from './versions'

/** A MAP rule is spelt in 89 letters, and weighted ones in more. */
const MAX_RULE_LENGTH = 32

/** A drawing is written again with each save of its run, but need be described only once. */
const drawings = new WeakMap<Pattern, { text: string; thumbnail: string }>()

/** A version as storage holds it. It needs nothing of the board's cells, which may have been replaced. */
export async function recordOf(board: Board, version: Version): Promise<VersionRecord> {
  const { id, work, state, reached } = version
  const { runStart, lattice } = state
  const { generation, population, bounds } = runStart
  const { text, thumbnail } = drawings.get(runStart) ?? {
    text: await board.getText('macrocell', runStart),
    thumbnail: bounds ? await thumbnailOf(runStart, lattice) : '',
  }
  drawings.set(runStart, { text, thumbnail })
  const texts =
    reached.generation === generation
      ? { cells: text }
      : { cells: await board.getText('macrocell', reached), runStart: text }
  const snapshot = { ...texts, ...viewOf(state) }
  const preview = { generation, population, world: worldOf(state), thumbnail }
  return { boardId: work.id, id, preview, snapshot }
}

/** Versions with the same cells differ in this: "B36/S23 · 64×48 torus". */
function worldOf({ rule, grid, tube }: BoardState): string {
  const place = grid ? `${grid.columns}×${grid.rows} ${grid.topology}` : tube ? 'tube' : 'infinite'
  return `${rule.slice(0, MAX_RULE_LENGTH)} · ${place}`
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
