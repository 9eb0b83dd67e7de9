import type { PatternData } from '@engine/pattern'
import type { Grid } from '@engine/topology'
import type { Document } from '../document/document'
import { place } from '../document/place'
import type { PlayingParts } from '../playback/parts'
import { commit, siteOf } from './commit'

/** Goes on with the run on the grid that the element now has room for. */
export const followElement = async (parts: PlayingParts): Promise<void> =>
  grow(parts, await parts.player.driver.save(), parts.screen.document)

/** Carries a generation from before the board grew onto the grid that it has now. */
export const regrow = (parts: PlayingParts, cells: PatternData, part: Document): Promise<void> =>
  grow(parts, cells, { ...part, uncut: undefined }, parts.screen.document.start.grid)

function grow(
  parts: PlayingParts,
  cells: PatternData,
  document: Document,
  grid?: Grid,
): Promise<void> {
  const { store, view, player } = parts
  const { timeline, selection } = store.getState()
  return commit(parts, place(cells, { ...siteOf(parts), document }, { kind: 'grow', grid }), {
    cause: 'resize',
    camera: view.home ?? 'stay',
    at: { end: timeline.end, selection, target: player.target },
  })
}
