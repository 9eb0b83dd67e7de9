import { BLOCK_SIZE } from '../kernel/blockStepper'
import type { Mark } from '../stepper'
import { Atlas } from './atlas'
import { TILE_PLANE_SIZE, VOID, type Tile } from './tile'

type Copy = Pick<Tile, 'x' | 'y' | 'words'>

/** Copies the tiles. `presentStart` tells where the present phase is in them, now and later. */
export function markTiles(tiles: Atlas<Tile>, planes: number, presentStart: () => number): Mark {
  const markedStart = presentStart()
  const copies = new Atlas<Copy>()
  tiles.forEach(({ x, y, words }) => copies.add({ x, y, words: words.slice() }))

  const differs = ({ x, y }: Copy): boolean => {
    const now = (tiles.get(x, y) ?? VOID).words
    const then = (copies.get(x, y) ?? VOID).words
    const start = presentStart()
    for (let base = 0; base < planes * TILE_PLANE_SIZE; base += TILE_PLANE_SIZE) {
      for (let at = base; at < base + BLOCK_SIZE; at++) {
        if (now[at + start] !== then[at + markedStart]) return true
      }
    }
    return false
  }

  // The place that differed last time nearly always differs again.
  let suspect: Copy | undefined
  return {
    matches() {
      if (suspect && differs(suspect)) return false
      const found = copies.find(differs) ?? tiles.find(differs)
      suspect = found ?? suspect
      return !found
    },
  }
}
