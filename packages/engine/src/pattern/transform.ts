import { checkChoice } from '../limits'
import { moveTo } from './move'
import type { Rect } from '../topology/rect'
import { LEAF_SIZE, type CellTree } from './tree'
import { TreeBuilder } from './treeBuilder'

/** A quarter turn, or a mirror image: 'flip-horizontal' swaps left and right. */
export type Transform = 'rotate-right' | 'rotate-left' | 'flip-horizontal' | 'flip-vertical'

type Move = (x: number, y: number, lastX: number, lastY: number) => [x: number, y: number]

/** Where x, y goes in a box whose last column and row are `lastX` and `lastY`. */
const MOVES: Record<Transform, Move> = {
  'rotate-right': (x, y, _, lastY) => [lastY - y, x],
  'rotate-left': (x, y, lastX) => [y, lastX - x],
  'flip-horizontal': (x, y, lastX) => [lastX - x, y],
  'flip-vertical': (x, y, _, lastY) => [x, lastY - y],
}

/** Turns or mirrors a box together with the cells in it. Its top-left corner stays where it is. */
export function transformWithin(tree: CellTree, box: Rect, transform: Transform): CellTree {
  const turned = transformTree(tree, transform)
  if (!tree.bounds) return turned
  const { x, y, width, height } = tree.bounds
  const move = (cellX: number, cellY: number): [number, number] =>
    MOVES[transform](cellX - box.x, cellY - box.y, box.width - 1, box.height - 1)
  const [first, last] = [move(x, y), move(x + width - 1, y + height - 1)]
  return moveTo(turned, box.x + Math.min(first[0], last[0]), box.y + Math.min(first[1], last[1]))
}

/** Turns or mirrors the cells. The top-left corner of their bounds stays where it is. */
export function transformTree(tree: CellTree, transform: Transform): CellTree {
  checkChoice('The transform', transform, Object.keys(MOVES))
  if (!tree.bounds) return tree
  const move = MOVES[transform]
  const builder = new TreeBuilder()
  const known = new Map([[0, 0]])

  const turnLeaf = (id: number): number => {
    const rows = new Uint16Array(LEAF_SIZE)
    for (let cell = 0; cell < LEAF_SIZE * LEAF_SIZE; cell++) {
      if (((tree.leaves[-id * LEAF_SIZE + (cell >> 4)] >> (cell & 15)) & 1) === 0) continue
      const [x, y] = move(cell & 15, cell >> 4, LEAF_SIZE - 1, LEAF_SIZE - 1)
      rows[y] |= 1 << x
    }
    return builder.leaf(rows)
  }
  const turnNode = (id: number): number => {
    const parts = [0, 0, 0, 0]
    for (let quarter = 0; quarter < 4; quarter++) {
      const [x, y] = move(quarter & 1, quarter >> 1, 1, 1)
      parts[2 * y + x] = turn(tree.nodes[4 * id + quarter])
    }
    return builder.node(parts[0], parts[1], parts[2], parts[3])
  }
  const turn = (id: number): number => {
    const result = known.get(id) ?? (id < 0 ? turnLeaf(id) : turnNode(id))
    known.set(id, result)
    return result
  }

  const corner = -(2 ** (tree.level - 1))
  const turned = builder.finish({ ...tree, x: corner, y: corner, planes: tree.planes.map(turn) })
  return moveTo(turned, tree.bounds.x, tree.bounds.y)
}
