import { LEAF_SIZE, type CellTree } from './tree'

/**
 * Whether `select` picks a cell in any row of any leaf. It is given the row as a word for each bit
 * plane, and gives a bit for each cell that it picks. Each stored square is visited once.
 */
export function someRow(
  { planes, nodes, leaves }: CellTree,
  select: (words: number[]) => number,
): boolean {
  const seen = new Set<string>()
  /** A square is one id for each bit plane. */
  function search(ids: readonly number[]): boolean {
    if (seen.has(`${ids}`)) return false
    seen.add(`${ids}`)
    if (ids.some((id) => id > 0)) {
      return [0, 1, 2, 3].some((quarter) => search(ids.map((id) => nodes[4 * id + quarter])))
    }
    for (let row = 0; row < LEAF_SIZE; row++) {
      if (select(ids.map((id) => leaves[row - id * LEAF_SIZE]))) return true
    }
    return false
  }
  return search(planes)
}
