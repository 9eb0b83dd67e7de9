import type { Cell, CellTree } from '../../pattern/tree'
import type { Grid } from '../../topology/grid'
import { inReadingOrder } from '../islands'
import { isOnEdge } from './field'
import { cellsOfIsland, findIslands, type Island, type Shape } from './findIslands'
import { onePart, type Part } from './layout'

const REACH = 2

/** The islands, as a part for each shape. Those on a board's edge may be halves of an object, and so start as one part. */
export function firstParts(tree: CellTree, grid?: Grid): Part[] {
  const byShape = new Map<Shape, Part>()
  const rim: Cell[][] = []
  findIslands(tree, REACH).forEach((island) => {
    if (grid && isOnRim(island, grid)) return void rim.push(cellsOfIsland(island))
    const { x, y, shape } = island
    const part = byShape.get(shape)
    if (!part) return void byShape.set(shape, { shape, grid: undefined, xs: [x], ys: [y] })
    part.xs.push(x)
    part.ys.push(y)
  })
  const parts = [...byShape.values()]
  return rim.length > 0 ? [onePart(rim.flat().sort(inReadingOrder), grid), ...parts] : parts
}

function isOnRim({ x, y, shape: { bounds } }: Island, grid: Grid): boolean {
  const left = x + bounds.x
  return isOnEdge(grid, left, y) || isOnEdge(grid, left + bounds.width - 1, y + bounds.height - 1)
}
