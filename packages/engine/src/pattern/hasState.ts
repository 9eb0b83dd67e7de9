import { someRow } from './someRow'
import type { CellTree } from './tree'

/** Whether any cell is in a state, which is not 0. */
export const hasState = (tree: CellTree, state: number): boolean =>
  state < 2 ** tree.planes.length &&
  someRow(tree, (words) =>
    words.reduce((cells, bits, plane) => cells & ((state >> plane) & 1 ? bits : ~bits), -1),
  )
