import { sameCells } from '../pattern/compare'
import { moveTo } from '../pattern/move'
import { cellAt, cellsOf, type Cell, type CellTree } from '../pattern/tree'
import { asTube, type AnyGrid } from '../topology/grid'
import { wrapCell, type Point } from '../topology/wrap'

/** Cells rightward and downward. */
export interface Move {
  readonly dx: number
  readonly dy: number
}

/** Whether a board looks the same after a move, so that what has made it once makes it for ever. */
export const keepsBoard = ({ dx, dy }: Move, grid?: AnyGrid): boolean =>
  !grid || grid.topology === 'torus' || !(asTube(grid) ? (grid.columns ? dx : dy) : dx || dy)

/** How far a shape has moved, if `after` has as many cells, and is that shape in another place. */
export function displacement(
  before: CellTree,
  after: CellTree,
  farthest: number,
  grid?: AnyGrid,
): Move | undefined {
  if (grid?.topology === 'torus') return displacementOnTorus(before, after, farthest, grid)
  const [from, to] = [before.bounds, after.bounds]
  if (!from || !to || !sameCells(before, moveTo(after, from.x, from.y))) return undefined
  return { dx: to.x - from.x, dy: to.y - from.y }
}

/** A torus has no corner to measure from, so the first cell is tried against each one in its reach. */
function displacementOnTorus(
  before: CellTree,
  after: CellTree,
  farthest: number,
  grid: AnyGrid,
): Move | undefined {
  const cells = [...cellsOf(before)]
  const moves = Array.from(cellsOf(after), ([x, y]) =>
    shortest(x - cells[0][0], y - cells[0][1], grid),
  )
    .filter(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)) <= farthest)
    .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))

  // The cell that ruled out one move is the likeliest to rule out the next.
  let witness = cells[0]
  function fits({ dx, dy }: Move): boolean {
    function isAstray([x, y, state]: Cell): boolean {
      const place = wrapCell(grid, x + dx, y + dy) as Point
      return cellAt(after, place.x, place.y) !== state
    }
    const astray = isAstray(witness) ? witness : cells.find(isAstray)
    witness = astray ?? witness
    return !astray
  }
  const move = moves.find(fits)
  // What could as well have gone the opposite way is going nowhere.
  return move && !fits({ dx: -move.dx, dy: -move.dy }) ? move : undefined
}

/** The move to the same cell that is at most half a lap each way. A shifted edge adds to the other axis. */
function shortest(dx: number, dy: number, grid: AnyGrid): Move {
  const [across, down] = [grid.columns, grid.rows].map((side = 0) => side >> 1)
  const { x, y } = wrapCell(grid, dx + across, dy + down) as Point
  return { dx: x - across, dy: y - down }
}
