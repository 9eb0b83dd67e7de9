import type { Document } from '../../core/document/document'
import { resizedGrid } from '../../core/document/filling'
import { siteOf } from '../../core/siteOf'
import type { Full } from '../full'
import { presentMoment } from '../history/moment'
import { grown } from './place'

/** Carries the present cells onto a larger grid: by default, the one that the element now has room for. */
export async function grow(
  full: Full,
  document: Document = full.document(),
  grid = resizedGrid(document, siteOf(full)),
): Promise<void> {
  const { cells, end, selection } = await presentMoment(full)
  const next = grown(document, cells, siteOf(full), grid)
  await full.commit(
    { ...next, past: full.recall.pastAt(cells, document) },
    { cause: 'resize', camera: full.camera.home ?? 'stay', at: { end, selection } },
  )
}
