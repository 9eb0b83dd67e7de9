import { measure } from './measure'
import { NO_CELLS, type CellTree } from './tree'

/** The cells in odd states, each in state 1. They are the lowest plane, so nothing is copied. */
export function oddCells(tree: CellTree): CellTree {
  const [root] = tree.planes
  if (root === 0) return NO_CELLS
  const shape = { ...tree, planes: [root], occupied: root }
  return { ...shape, ...measure(shape) }
}
