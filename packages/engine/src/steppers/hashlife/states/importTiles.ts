import type { Tiles } from '../../bytes/tiles'
import { EMPTY, type NodeStore } from '../nodeStore'
import { NO_ROOT, place, type Root } from '../root'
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

  let root = NO_ROOT
  for (const { x, y, phases } of all) {
    const square = cut(new Int32Array(phases[parity].cells.buffer), 0, size)
    if (square !== EMPTY) root = place(store, root, square, Math.log2(size), x, y)
  }
  return root
}
