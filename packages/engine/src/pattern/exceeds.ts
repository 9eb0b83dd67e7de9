import { someRow } from './someRow'
import type { CellTree } from './tree'

/** Whether any cell's state is above this one. */
export const exceeds = (tree: CellTree, last: number): boolean =>
  last + 1 < 2 ** tree.planes.length &&
  // From the lowest bit up, each bit that differs from the last state's overrules those below.
  someRow(tree, (words) =>
    words.reduce((cells, bits, plane) => ((last >> plane) & 1 ? cells & bits : cells | bits), 0),
  )
