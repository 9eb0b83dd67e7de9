import { lowestBit } from './bits'
import { LEAF_SIZE, type CellTree } from './tree'

/**
 * How many cells of a row, from this one going east (1) or west (-1), surely share its state. It
 * looks at one square only, so the cell after them may share it too.
 */
export function stretchAt(tree: CellTree, x: number, y: number, step: number): number {
  const side = 2 ** tree.level
  const [across, down] = [x - tree.x, y - tree.y]
  if (across < 0 || across >= side || down < 0 || down >= side) return 1
  let stretch = side
  for (let id of tree.planes) {
    let [size, column, row] = [side, across, down]
    while (id > 0) {
      size /= 2
      id = tree.nodes[4 * id + 2 * Number(row >= size) + Number(column >= size)]
      column %= size
      row %= size
    }
    stretch = Math.min(stretch, step > 0 ? size - column : column + 1)
    if (id === 0) continue
    const bits = tree.leaves[-id * LEAF_SIZE + row]
    const unlike = (bits >> column) & 1 ? ~bits : bits
    const ahead = step > 0 ? unlike >>> column : unlike << (31 - column)
    if (ahead) stretch = Math.min(stretch, step > 0 ? lowestBit(ahead) : Math.clz32(ahead))
  }
  return stretch
}
