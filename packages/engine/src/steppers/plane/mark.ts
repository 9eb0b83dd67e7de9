import { BLOCK_SIZE } from '../kernel/block'
import type { Mark } from '../stepper'
import { Atlas } from './atlas'
import { rowsAt, TILE_PLANE_SIZE, VOID } from './layout'
import type { Tile, Tiles } from './tiles'

/** Copies the tiles. */
export function markTiles(tiles: Tiles): Mark {
  const markedWords = tiles.workspace.words.slice(0, tiles.workspace.used)
  const markedPhase = tiles.phase
  const marked = [...tiles.all]
  const atlas = new Atlas<Tile>()
  for (const tile of marked) atlas.add(tile)

  const differs = ({ x, y }: Tile): boolean => {
    const { words } = tiles.workspace
    const now = tiles.startOf(tiles.at(x, y))
    const then = rowsAt(atlas.get(x, y)?.slot ?? VOID, markedPhase)
    for (let plane = 0; plane < tiles.planes * TILE_PLANE_SIZE; plane += TILE_PLANE_SIZE) {
      for (let at = plane; at < plane + BLOCK_SIZE; at++) {
        if (words[now + at] !== markedWords[then + at]) return true
      }
    }
    return false
  }

  // The place that differed last time nearly always differs again.
  let suspect: Tile | undefined
  return {
    matches() {
      if (suspect && differs(suspect)) return false
      const found = marked.find(differs) ?? [...tiles.all].find(differs)
      suspect = found ?? suspect
      return !found
    },
  }
}
