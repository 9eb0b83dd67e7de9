import { cellAt, type Cell, type CellTree } from '../../pattern/tree'
import type { Rect } from '../../topology/rect'
import type { Point } from '../../topology/wrap'
import { cellBounds } from '../cellBounds'
import { groupIslands } from '../islands'
import { shapeKey } from '../shapeMemo'
import { listCells } from './listCells'

/** Some cells in reading order, counted from the first. */
export interface Shape {
  readonly cells: Cell[]
  readonly bounds: Rect
  /** Their `shapeKey`. */
  readonly key: string | undefined
}

/** It lies where its first cell does. */
export interface Island extends Point {
  readonly shape: Shape
}

/** A node of a trie. The way to it lists a shape's cells. */
class Trail {
  shape: Shape | undefined = undefined
  /** The first of the trails that have one more cell. Each of those leads to the next. */
  longer: Trail | undefined = undefined
  next: Trail | undefined = undefined

  constructor(
    readonly x: number,
    readonly y: number,
    readonly state: number,
    readonly shorter?: Trail,
  ) {}
}

/** The trie is kept from call to call, since ash has the same few shapes again and again, until it is this large. */
const MOST_TRAILS = 2 ** 15
let root = new Trail(0, 0, 0)
let trails = 0

/** The islands in reading order. Equal ones share their shape, so the thousandth block costs only its four cells. */
export function findIslands(tree: CellTree, reach: number): Island[] {
  const { xs, ys } = listCells(tree)
  const groups = groupIslands(xs, ys, reach)
  /** By group: its first cell, and the trail of its cells so far. */
  const firstOf = new Array<number>(xs.length)
  const trailOf = new Array<Trail | undefined>(xs.length)
  const found: number[] = []
  for (let cell = 0; cell < xs.length; cell++) {
    const group = groups.find(cell)
    if (!trailOf[group]) {
      firstOf[group] = cell
      found.push(group)
    }
    const first = firstOf[group]
    const state = tree.planes.length === 1 ? 1 : cellAt(tree, xs[cell], ys[cell])
    trailOf[group] = follow(
      trailOf[group] ?? root,
      xs[cell] - xs[first],
      ys[cell] - ys[first],
      state,
    )
  }
  if (trails > MOST_TRAILS) [root, trails] = [new Trail(0, 0, 0), 0]
  return found.map((group) => {
    const [first, trail] = [firstOf[group], trailOf[group] as Trail]
    return { x: xs[first], y: ys[first], shape: (trail.shape ??= shapeOf(cellsAlong(trail))) }
  })
}

/** Any cells in reading order, taken as one island. */
export function asIsland(cells: readonly Cell[]): Island {
  const [x, y] = cells[0]
  return { x, y, shape: shapeOf(cells.map((cell) => [cell[0] - x, cell[1] - y, cell[2]])) }
}

export const cellsOfIsland = ({ x, y, shape }: Island): Cell[] =>
  shape.cells.map((cell) => [x + cell[0], y + cell[1], cell[2]])

const shapeOf = (cells: Cell[]): Shape => ({
  cells,
  bounds: cellBounds(cells),
  key: shapeKey(cells),
})

/** A new trail goes last, so that the common shapes, which came first, are found first. */
function follow(trail: Trail, x: number, y: number, state: number): Trail {
  let last: Trail | undefined
  for (let longer = trail.longer; longer; last = longer, longer = longer.next) {
    if (longer.x === x && longer.y === y && longer.state === state) return longer
  }
  trails++
  const longer = new Trail(x, y, state, trail)
  return last ? (last.next = longer) : (trail.longer = longer)
}

function cellsAlong(end: Trail): Cell[] {
  const cells: Cell[] = []
  for (let trail = end; trail.shorter; trail = trail.shorter)
    cells.push([trail.x, trail.y, trail.state])
  return cells.reverse()
}
