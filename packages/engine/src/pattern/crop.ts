import { containsRect, type Rect } from '../topology/rect'
import { LEAF_SIZE, type CellTree } from './tree'
import { TreeBuilder } from './treeBuilder'

/** The cells inside a rectangle. */
export function crop(tree: CellTree, rect: Rect): CellTree {
  if (!tree.bounds || containsRect(rect, tree.bounds)) return tree
  const builder = new TreeBuilder()
  const known = new Map<string, number>()

  const cut = (id: number, size: number, x: number, y: number): number => {
    const within = (offset: number): number => Math.min(size, Math.max(0, offset))
    const [left, right] = [within(rect.x - x), within(rect.x + rect.width - x)]
    const [top, bottom] = [within(rect.y - y), within(rect.y + rect.height - y)]
    if (id === 0 || left >= right || top >= bottom) return 0
    if (id < 0) {
      const rows = tree.leaves.subarray(-id * LEAF_SIZE, (1 - id) * LEAF_SIZE)
      const mask = (1 << right) - (1 << left)
      return builder.leaf(rows.map((bits, row) => (row >= top && row < bottom ? bits & mask : 0)))
    }
    const key = `${id},${left},${right},${top},${bottom}`
    const half = size / 2
    const part = (quarter: number): number =>
      cut(tree.nodes[4 * id + quarter], half, x + (quarter & 1) * half, y + (quarter >> 1) * half)
    const result = known.get(key) ?? builder.node(part(0), part(1), part(2), part(3))
    known.set(key, result)
    return result
  }

  const planes = tree.planes.map((root) => cut(root, 2 ** tree.level, tree.x, tree.y))
  return builder.finish({ ...tree, planes })
}
