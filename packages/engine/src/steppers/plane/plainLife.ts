import { BLOCK_SIZE } from '../kernel/block'
import { nextLife } from '../kernel/nextLife'
import { AROUND, EAST, reachOf, rowsAt, SELF, WEST, wordOf } from './layout'

/** Steps a tile under Life, and returns its reach. */
export function stepLifeTile(words: Int32Array, slot: number, phase: number): number {
  const target = rowsAt(slot, phase ^ 1)
  const oldTop = words[target]
  const oldBottom = words[target + BLOCK_SIZE - 1]
  let changes = 0
  let aboveOnes = 0
  let aboveTwos = 0
  let rowOnes = 0
  let rowTwos = 0
  let row = 0
  for (let dy = -1, y = -1; dy <= 1; dy++) {
    const left = rowsAt(words[slot + AROUND + WEST + dy], phase)
    const middle = rowsAt(words[slot + AROUND + SELF + dy], phase)
    const right = rowsAt(words[slot + AROUND + EAST + dy], phase)
    for (const end = dy === 0 ? BLOCK_SIZE : y + 1; y < end; y++) {
      const from = wordOf(y)
      const below = words[middle + from]
      const west = (below << 1) | (words[left + from] >>> 31)
      const east = (below >>> 1) | (words[right + from] << 31)
      const belowOnes = west ^ east ^ below
      const belowTwos = (west & east) | ((west ^ east) & below)
      if (y > 0) {
        const next = nextLife(row, aboveOnes, aboveTwos, rowOnes, rowTwos, belowOnes, belowTwos)
        const to = target + wordOf(y - 1)
        changes |= words[to] ^ next
        words[to] = next
      }
      aboveOnes = rowOnes
      aboveTwos = rowTwos
      rowOnes = belowOnes
      rowTwos = belowTwos
      row = below
    }
  }
  return reachOf(oldTop ^ words[target], changes, oldBottom ^ words[target + BLOCK_SIZE - 1])
}
