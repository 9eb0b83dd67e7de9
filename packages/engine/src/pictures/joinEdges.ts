import { treeOf } from '../pattern/cellWriter'
import { cellsOf, type Cell, type CellTree } from '../pattern/tree'
import type { AnyGrid } from '../topology/grid'
import type { Rect } from '../topology/rect'
import { modulo, wrapCell } from '../topology/wrap'

/** More cells than this are a full board and not an object, and are shown as they lie. */
const MAX_JOINED_CELLS = 2 ** 14
/** Cells that keep this far from every edge are no part of an object that crosses one. */
const SEAM_CELLS = 2

type Move = (cell: Cell) => Cell
type Edge = 'left' | 'top' | 'right'

/** The ways to try. At a corner a twisted edge must come first, and only a sphere needs its right. */
const ORDERS: Edge[][] = [['left'], ['top'], ['right'], ['left', 'top'], ['top', 'left']]

/**
 * Gives a function that shows in one piece what lies across a board's joined edges. It is fitted
 * to `reach`, and moves any part of those cells alike, so the frames of a film agree.
 */
export function joinEdges(reach: CellTree, grid?: AnyGrid): (part: CellTree) => CellTree {
  const mayCross = grid && reach.population <= MAX_JOINED_CELLS && nearsEdge(reach.bounds, grid)
  const moves = mayCross ? bestMoves([...cellsOf(reach)], grid) : []
  return (part) => moves.reduce((tree, move) => treeOf([...cellsOf(tree)].map(move)), part)
}

/** The same for a list of cells, which lie within these bounds. */
export function joinCells(cells: Cell[], bounds: Rect, grid: AnyGrid): Cell[] {
  const mayCross = cells.length <= MAX_JOINED_CELLS && nearsEdge(bounds, grid)
  return (mayCross ? bestMoves(cells, grid) : []).reduce((moved, move) => moved.map(move), cells)
}

/** The moves that bring cells into the least area. */
function bestMoves(cells: Cell[], grid: AnyGrid): Move[] {
  let best = { moves: [] as Move[], area: areaOf(cells) }
  for (const edges of ORDERS) {
    let moved = cells
    const moves = edges.map((edge) => {
      const move = carryAcross(edge, moved, grid)
      moved = moved.map(move)
      return move
    })
    const area = areaOf(moved)
    if (area < best.area) best = { moves, area }
  }
  return best.moves
}

function nearsEdge(bounds: Rect | null, { topology, columns, rows }: AnyGrid): boolean {
  if (!bounds || topology === 'bounded') return false
  const nears = (start: number, length: number, side?: number): boolean =>
    side !== undefined && Math.min(start, side - start - length) < SEAM_CELLS
  return nears(bounds.x, bounds.width, columns) || nears(bounds.y, bounds.height, rows)
}

/** Takes the cells between an edge and the widest gap to just outside the edge that it is joined to. */
function carryAcross(edge: Edge, cells: Cell[], grid: AnyGrid): Move {
  const { columns, rows } = grid
  if (!(edge === 'top' ? rows : columns)) return (cell) => cell
  const last = (columns ?? 0) - 1
  const depthOf = ([x, y]: Cell): number => ({ left: x, top: y, right: last - x })[edge]
  const cut = afterWidestGap(cells.map(depthOf))

  return (cell) => {
    const [[x, y, state], depth] = [cell, depthOf(cell)]
    // A cell that was carried across another edge stays on that side, a whole lap away.
    const [lapX, lapY] = edge === 'top' ? [lapOf(x, columns), 0] : [0, lapOf(y, rows)]
    const [first, second] = [1, 2].map((steps) =>
      edge === 'top'
        ? wrapCell(grid, x - lapX, -steps)
        : wrapCell(grid, edge === 'left' ? -steps : last + steps, y - lapY),
    )
    if (depth >= cut || !first || !second) return cell
    return [
      lapX + first.x + (first.x - second.x) * (depth + 1),
      lapY + first.y + (first.y - second.y) * (depth + 1),
      state,
    ]
  }
}

const lapOf = (position: number, size?: number): number =>
  size ? position - modulo(position, size) : 0

function afterWidestGap(positions: number[]): number {
  const used = [...new Set(positions)].sort((a, b) => a - b)
  const gaps = used.map((position, at) => position - (used[at - 1] ?? position))
  return used[gaps.reduce((widest, gap, at) => (gap > gaps[widest] ? at : widest), 0)]
}

const areaOf = (cells: Cell[]): number => spanOf(cells, 0) * spanOf(cells, 1)

function spanOf(cells: Cell[], axis: 0 | 1): number {
  let [least, most] = [Infinity, -Infinity]
  for (const cell of cells) {
    least = Math.min(least, cell[axis])
    most = Math.max(most, cell[axis])
  }
  return most - least + 1
}
