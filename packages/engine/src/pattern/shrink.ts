import { lowestBit } from './bits'
import { CellWriter } from './cellWriter'
import { LEAF_SIZE, type CellTree } from './tree'

/** Scales the cells down by a power of two, to about `side` across. Any live cell fills its block. */
export function shrinkToFit(tree: CellTree, side: number): CellTree {
  const extent = Math.max(tree.bounds?.width ?? 0, tree.bounds?.height ?? 0)
  if (extent <= side) return tree
  const block = 2 ** Math.ceil(Math.log2(extent / side))
  const writer = new CellWriter()
  const mark = (x: number, y: number): void =>
    writer.bits(Math.floor(x / block), Math.floor(y / block), 1)
  const descend = (id: number, size: number, x: number, y: number): void => {
    if (id === 0) return
    if (size <= block) return mark(x, y)
    const half = size / 2
    for (let quarter = 0; id > 0 && quarter < 4; quarter++) {
      descend(
        tree.nodes[4 * id + quarter],
        half,
        x + (quarter & 1) * half,
        y + (quarter >> 1) * half,
      )
    }
    for (let row = 0; id < 0 && row < LEAF_SIZE; row++) {
      for (let bits = tree.leaves[row - id * LEAF_SIZE]; bits; bits &= bits - 1)
        mark(x + lowestBit(bits), y + row)
    }
  }
  descend(tree.occupied, 2 ** tree.level, 0, 0)
  return writer.finish()
}
