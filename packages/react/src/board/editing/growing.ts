import type { Grid } from '@engine/topology'
import { place } from '../document/place'
import type { PlayingParts } from '../playback/parts'
import { commit, siteOf } from './commit'

/** Goes on with a document's run from the runner's cells, on this grid or else the one that the element has room for. */
export async function grow(
  parts: PlayingParts,
  document = parts.screen.document,
  grid?: Grid,
): Promise<void> {
  const { cells, end, selection, target } = await parts.player.moment()
  const next = place(cells, { ...siteOf(parts), document }, { kind: 'grow', grid })
  await commit(
    parts,
    { ...next, past: parts.player.pastAt(cells, document) },
    {
      cause: 'resize',
      camera: parts.view.home ?? 'stay',
      at: { end, selection, target },
    },
  )
}
