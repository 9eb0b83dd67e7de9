import { BLOCK_SIZE } from '../kernel/block'
import type { Bookmark } from '../stepper'
import { rowsAt, TILE_PLANE_SIZE, VOID } from './layout'
import { isAwake } from './roster'
import type { Tile, Tiles } from './tiles'

/** Copies the tiles. */
export function bookmarkTiles(tiles: Tiles): Bookmark {
  const bookmarkedWords = tiles.workspace.words.slice(0, tiles.workspace.used)
  const markedPhase = tiles.phase
  const bookmarked = [...tiles.all]

  /** Compares a present tile with the one that was in a slot. */
  function differ(tile: Tile | undefined, slot: number): boolean {
    const { words } = tiles.workspace
    const [now, then] = [tiles.startOf(tile), rowsAt(slot, markedPhase)]
    for (let plane = 0; plane < tiles.planes * TILE_PLANE_SIZE; plane += TILE_PLANE_SIZE) {
      for (let at = plane; at < plane + BLOCK_SIZE; at++) {
        if (words[now + at] !== bookmarkedWords[then + at]) return true
      }
    }
    return false
  }
  const hasChanged = ({ x, y, slot }: Tile): boolean => differ(tiles.at(x, y), slot)

  function hasSpread(): boolean {
    const compared = new Set(bookmarked.map(({ x, y }) => tiles.at(x, y)))
    return [...tiles.all].some((tile) => !compared.has(tile) && differ(tile, VOID))
  }

  // The tile that differed last time nearly always differs again. If none has, one that was awake will.
  let suspect: Tile | undefined
  return {
    matches() {
      if (suspect && hasChanged(suspect)) return false
      suspect =
        bookmarked.find((tile) => isAwake(bookmarkedWords, tile.slot) && hasChanged(tile)) ??
        bookmarked.find(hasChanged)
      return !suspect && !hasSpread()
    },
  }
}
