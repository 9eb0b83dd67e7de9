import type { Cell, CellTree } from '../../pattern/tree'
import type { Grid } from '../../topology/grid'
import type { Point } from '../../topology/wrap'
import { groupIslands, inReadingOrder } from '../islands'
import { isOnEdge } from './field'
import { onePart, type Part } from './layout'
import { listCells } from './listCells'

const REACH = 2

/** A node of a trie. The way to it lists some cells in reading order, counted from the first. */
interface Shape extends Point {
  readonly shorter: Shape | undefined
  /** The first of the shapes that have one more cell. Each of those leads to the next. */
  longer: Shape | undefined
  readonly next: Shape | undefined
}

/** It lies where its first cell does. */
interface Island extends Point {
  shape: Shape
  isOnRim: boolean
}

/**
 * The islands, as a part for each shape, so that the thousandth block costs little more than its four
 * cells. Those on a board's edge may be halves of an object, and so start as one part.
 */
export function firstParts(tree: CellTree, grid?: Grid): Part[] {
  const byShape = new Map<Shape, Part>()
  const rim: Cell[][] = []
  findIslands(tree, grid).forEach((island) => {
    if (island.isOnRim) return void rim.push(cellsOf(island))
    const part = byShape.get(island.shape)
    if (!part) return void byShape.set(island.shape, onePart(cellsOf(island), undefined))
    part.xs.push(island.x)
    part.ys.push(island.y)
  })
  const parts = [...byShape.values()]
  return rim.length > 0 ? [onePart(rim.flat().sort(inReadingOrder), grid), ...parts] : parts
}

function findIslands(tree: CellTree, grid?: Grid): Island[] {
  const { xs, ys } = listCells(tree)
  const groups = groupIslands(xs, ys, REACH)
  const dot: Shape = { x: 0, y: 0, shorter: undefined, longer: undefined, next: undefined }
  const islands: Island[] = []
  const ofGroup = new Array<Island | undefined>(xs.length)
  xs.forEach((x, cell) => {
    const y = ys[cell]
    const group = groups.find(cell)
    let island = ofGroup[group]
    if (island) island.shape = withCell(island.shape, x - island.x, y - island.y)
    else islands.push((island = ofGroup[group] = { shape: dot, isOnRim: false, x, y }))
    if (isOnEdge(grid, x, y)) island.isOnRim = true
  })
  return islands
}

function withCell(shape: Shape, x: number, y: number): Shape {
  for (let longer = shape.longer; longer; longer = longer.next) {
    if (longer.x === x && longer.y === y) return longer
  }
  return (shape.longer = { x, y, shorter: shape, longer: undefined, next: shape.longer })
}

function cellsOf(island: Island): Cell[] {
  const cells: Cell[] = []
  for (let shape: Shape | undefined = island.shape; shape; shape = shape.shorter) {
    cells.push([island.x + shape.x, island.y + shape.y, 1])
  }
  return cells.reverse()
}
