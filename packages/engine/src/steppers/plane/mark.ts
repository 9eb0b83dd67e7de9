import { BLOCK_SIZE } from '../kernel/blockStepper'
import type { Mark } from '../stepper'
import { Atlas } from './atlas'
import { TILE_PLANE_SIZE, VOID, type Tile } from './tile'
import type { Tiles } from './tiles'

type Place = Pick<Tile, 'x' | 'y' | 'slot'>

/** Copies the tiles. `presentPhase` tells where the present cells are in them, now and later. */
export function markTiles(tiles: Tiles, presentPhase: () => number): Mark {
  const markedWords = tiles.workspace.words.slice(0, tiles.workspace.used)
  const markedPhase = presentPhase()
  const places = tiles.all.map(({ x, y, slot }) => ({ x, y, slot }))
  const atlas = new Atlas<Place>()
  for (const place of places) atlas.add(place)

  const differs = ({ x, y }: Place): boolean => {
    const { words } = tiles.workspace
    const now = (tiles.at(x, y) ?? VOID).slot + presentPhase()
    const then = (atlas.get(x, y) ?? VOID).slot + markedPhase
    for (let plane = 0; plane < tiles.size; plane += TILE_PLANE_SIZE) {
      for (let at = plane; at < plane + BLOCK_SIZE; at++) {
        if (words[now + at] !== markedWords[then + at]) return true
      }
    }
    return false
  }

  // The place that differed last time nearly always differs again.
  let suspect: Place = VOID
  return {
    matches() {
      const found = differs(suspect) ? suspect : (places.find(differs) ?? tiles.all.find(differs))
      suspect = found ?? suspect
      return !found
    },
  }
}
