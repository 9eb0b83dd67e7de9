import { LEAF_SIZE, type CellTree } from './tree'

/** Visits each non-empty leaf under a root, with its top-left cell and its index in `leaves`. */
export function forEachLeaf(
  tree: CellTree,
  root: number,
  visit: (x: number, y: number, firstRow: number) => void,
): void {
  const descend = (id: number, size: number, x: number, y: number): void => {
    if (id < 0) visit(x, y, -id * LEAF_SIZE)
    if (id <= 0) return
    const half = size / 2
    for (let quarter = 0; quarter < 4; quarter++) {
      descend(
        tree.nodes[4 * id + quarter],
        half,
        x + (quarter & 1) * half,
        y + (quarter >> 1) * half,
      )
    }
  }
  descend(root, 2 ** tree.level, tree.x, tree.y)
}
