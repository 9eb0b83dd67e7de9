import type { Square, Tiles } from '../../bytes/tiles'
import { EMPTY, type NodeStore } from '../nodeStore'
import { NO_ROOT, type Root } from '../root'
import { LEAF_SIZE } from './convert'

const ROW_WORDS = LEAF_SIZE / 4

/** The cells of one phase of some tiles. They are bytes already, so this is far quicker than a tree. */
export function importTiles(store: NodeStore, { all, size }: Tiles, parity: number): Root {
  const leafWords = new Int32Array(LEAF_SIZE * ROW_WORDS)
  const stride = size / 4

  function cut(words: Int32Array, start: number, side: number): number {
    if (side > LEAF_SIZE) {
      const half = side / 2
      const [east, south] = [half / 4, half * stride]
      return store.join(
        cut(words, start, half),
        cut(words, start + east, half),
        cut(words, start + south, half),
        cut(words, start + south + east, half),
      )
    }
    for (let to = 0; to < leafWords.length; start += stride) {
      for (let word = 0; word < ROW_WORDS; word++) leafWords[to++] = words[start + word]
    }
    return store.leaf(leafWords)
  }

  /** The square at x, y, from the tiles that are in it. */
  function assemble(tiles: Square[], x: number, y: number, side: number): number {
    if (tiles.length === 0) return EMPTY
    if (side === size) return cut(new Int32Array(tiles[0].phases[parity].cells.buffer), 0, size)
    const half = side / 2
    const parts: Square[][] = [[], [], [], []]
    for (const tile of tiles)
      parts[(tile.x < x + half ? 0 : 1) + (tile.y < y + half ? 0 : 2)].push(tile)
    const [nw, ne, sw, se] = parts.map((part, at) =>
      assemble(part, x + (at & 1) * half, y + (at >> 1) * half, half),
    )
    return store.join(nw, ne, sw, se)
  }

  let reach = 2 ** (NO_ROOT.level - 1)
  for (const { x, y } of all) while (reach < Math.max(-x, -y, x + size, y + size)) reach *= 2
  return { node: assemble([...all], -reach, -reach, 2 * reach), level: Math.log2(2 * reach) }
}
