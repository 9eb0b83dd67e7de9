import { checkPosition } from '../limits'
import type { AnyGrid } from '../topology/grid'
import type { Lattice } from '../topology/lattices/lattice'
import type { Rect } from '../topology/rect'
import type { Point } from '../topology/wrap'
import type { CellTree } from './tree'

export function translate(tree: CellTree, dx: number, dy: number): CellTree {
  if (!tree.bounds) return tree
  const bounds = Object.freeze({ ...tree.bounds, x: tree.bounds.x + dx, y: tree.bounds.y + dy })
  checkPosition(bounds.x, bounds.y)
  checkPosition(bounds.x + (bounds.width - 1), bounds.y + (bounds.height - 1))
  return { ...tree, x: tree.x + dx, y: tree.y + dy, bounds }
}

/** The same cells, which remember the box of their picture. */
export const framed = (tree: CellTree, box?: Rect): CellTree =>
  box && tree.bounds ? { ...tree, frame: { ...box, x: box.x - tree.x, y: box.y - tree.y } } : tree

/** The same shape, with the top-left corner of its bounds at x, y. */
export const moveTo = (tree: CellTree, x: number, y: number): CellTree =>
  tree.bounds ? translate(tree, x - tree.bounds.x, y - tree.bounds.y) : tree

/** As `moveTo`, or to the nearest place at which the cells run as they did. See a lattice's `land`. */
export function landAt(
  tree: CellTree,
  to: Point,
  lattice: Lattice,
  grid?: AnyGrid,
  later?: number,
): CellTree {
  const { x, y } = (tree.bounds && lattice.land?.(tree.bounds, to, grid, later)) ?? to
  return moveTo(tree, x, y)
}
