import { countBits, highestBit, lowestBit } from './bits'
import { checkPosition } from '../limits'
import { LEAF_SIZE, type CellTree } from './tree'

type Shape = Omit<CellTree, 'population' | 'bounds'>

/** The population and bounds of a tree that is not empty, in time linear in its stored size. */
export function measure(
  tree: Shape,
  population = countCells(tree),
): Pick<CellTree, 'population' | 'bounds'> {
  const x = edge(tree, 'x', 0)
  const y = edge(tree, 'y', 0)
  const right = edge(tree, 'x', 1)
  const bottom = edge(tree, 'y', 1)
  checkPosition(x, y)
  checkPosition(right, bottom)
  const bounds = Object.freeze({ x, y, width: right - x + 1, height: bottom - y + 1 })
  return { population, bounds }
}

function countCells({ nodes, leaves, occupied }: Shape): number {
  const words = new Int32Array(leaves.buffer)
  const inLeaf = new Uint16Array(leaves.length / LEAF_SIZE)
  for (let index = 0; index < words.length; index++) inLeaf[index >> 3] += countBits(words[index])
  const inNode = new Float64Array(nodes.length / 4)
  const count = (id: number): number => (id < 0 ? inLeaf[-id] : inNode[id])
  // Children are numbered before their parents.
  for (let index = 0; index < nodes.length; index++) inNode[index >> 2] += count(nodes[index])
  return count(occupied)
}

/** The first (`side` 0) or last (1) occupied column or row. */
function edge(tree: Shape, axis: 'x' | 'y', side: 0 | 1): number {
  const [along, across] = axis === 'x' ? [1, 2] : [2, 1]
  const halvesOf = (squares: Set<number>, half: number): Set<number> => {
    const halves = new Set<number>()
    for (const id of squares) {
      halves.add(tree.nodes[4 * id + half * along]).add(tree.nodes[4 * id + half * along + across])
    }
    halves.delete(0)
    return halves
  }
  let position = tree[axis]
  let squares = new Set([tree.occupied])
  for (let size = 2 ** (tree.level - 1); size >= LEAF_SIZE; size /= 2) {
    const outer = halvesOf(squares, side)
    const half = outer.size > 0 ? side : 1 - side
    squares = outer.size > 0 ? outer : halvesOf(squares, half)
    position += half * size
  }
  let used = 0
  for (const id of squares) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      const bits = tree.leaves[-id * LEAF_SIZE + row]
      used |= axis === 'x' ? bits : Number(bits !== 0) << row
    }
  }
  return position + (side ? highestBit(used) : lowestBit(used))
}
