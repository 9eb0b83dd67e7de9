import { LifeError } from '@engine/errors'
import { checkInteger } from '@engine/limits'
import { middleSquare, NO_CELLS, patternData, type SymmetricSoupOptions } from '@engine/pattern'
import { checkRegion, finite, gridRect, sameGrid, type Rect } from '@engine/topology'
import { visibleRect } from '../../core/camera/camera'
import { withStart, type Document } from '../../core/document/document'
import { resizedGrid } from '../../core/document/filling'
import { siteOf } from '../../core/siteOf'
import { makeSoup } from '../../core/sources'
import { change } from '../change'
import { edit } from '../editing/edit'
import type { Full } from '../full'
import { soupInWorker } from '../jobs'
import { grown } from './place'
import { zoomInToDraw } from './zoom'

/** The soup that `randomize` makes. */
export interface RandomizeOptions extends SymmetricSoupOptions {
  /** The cells to fill. All others stay as they are. */
  region?: Rect
  /** Makes the soup a square of this side, in the middle. A board or region that is smaller cuts it down. */
  size?: number
}

const MAX_SOUP_SIDE = 2048

export async function clear(full: Full, region?: Rect): Promise<void> {
  if (region) return void (await edit(full, { region: checkRegion(region) }))
  await change(full, emptied(full), { cause: 'clear' })
  await zoomInToDraw(full)
}

export async function randomize(
  full: Full,
  { region, size, density, seed, symmetry }: RandomizeOptions = {},
): Promise<void> {
  const soup = { density, seed, symmetry }
  if (size !== undefined) checkInteger("A soup's size", size, 1)
  const { geometry } = full.store.getState()
  if (symmetry && symmetry !== 'rotate-2' && geometry.slant[0])
    throw new LifeError('bad-argument', "On hexagons, a soup's only symmetry is 'rotate-2'.")
  if (symmetry === 'rotate-4' && geometry.shapeAt)
    throw new LifeError('bad-argument', 'Triangles make no quarter turn.')
  const sized = (room: Rect): Rect => {
    const box = size || symmetry === 'rotate-4' ? middleSquare(room, size) : room
    return (symmetry && geometry.aboutHub?.(box, symmetry === 'rotate-4')) ?? box
  }
  if (region) return void (await edit(full, { region: sized(checkRegion(region)), soup }))
  const empty = emptied(full)
  const grid = finite(empty.start.grid)
  const room = sized(grid ? gridRect(grid) : regionInView(full, size))
  // The core makes only plain soups, which keeps it small.
  const tree = await (symmetry === undefined ? makeSoup : soupInWorker)(full, room, soup, 'edit')
  const camera = sameGrid(empty.start.grid, full.document().start.grid) ? 'stay' : 'overview'
  const next = { ...withStart(empty, { ...empty.start, tree }), isSoup: true }
  await change(full, next, { cause: 'randomize', camera })
}

/** The board with no cells. If they were holding it at its size, it fills its element again. */
function emptied(full: Full): Document {
  const [document, site] = [full.document(), siteOf(full)]
  const { rule, ruleFile, grid } = document.start
  const empty = withStart(document, patternData(NO_CELLS, { rule, ruleFile, grid }))
  return grown(empty, empty.start, site, resizedGrid(empty, site))
}

/** What is in view of the plane or a tube, or as much of its middle as is quick to fill, or else a square there. */
function regionInView({ store, view }: Full, size?: number): Rect {
  const { camera, tube, geometry } = store.getState()
  const side = (pixels: number): number =>
    size ? size * camera.zoom : Math.min(pixels, MAX_SOUP_SIDE * camera.zoom)
  const region = visibleRect(camera, {
    width: side(view.size.width),
    // Rows that are taller than a column is wide are fewer.
    height: side(view.size.height / Math.max(1, geometry.slant[1])),
  })
  if (!tube) return region
  return tube.columns
    ? { ...region, x: 0, width: tube.columns }
    : { ...region, y: 0, height: tube.rows ?? 1 }
}
