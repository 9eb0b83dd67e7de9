import { sameCells } from '../pattern/compare'
import { moveTo } from '../pattern/move'
import { cellAt, cellsOf, type Cell, type CellTree } from '../pattern/tree'
import { asTube, type AnyGrid, type Grid } from '../topology/grid'
import { modulo } from '../topology/wrap'
import { isPlainTorus } from './unwrap'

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
  if (isPlainTorus(grid)) return displacementOnTorus(before, after, farthest, grid)
  const [from, to] = [before.bounds, after.bounds]
  if (!from || !to || !sameCells(before, moveTo(after, from.x, from.y))) return undefined
  return { dx: to.x - from.x, dy: to.y - from.y }
}

/** A torus has no corner to measure from, so the first cell is tried against each one in its reach. */
function displacementOnTorus(
  before: CellTree,
  after: CellTree,
  farthest: number,
  { columns, rows }: Grid,
): Move | undefined {
  const cells = [...cellsOf(before)]
  const shortest = (move: number, size: number): number =>
    modulo(move + (size >> 1), size) - (size >> 1)
  const moves = Array.from(cellsOf(after), ([x, y]) => ({
    dx: shortest(x - cells[0][0], columns),
    dy: shortest(y - cells[0][1], rows),
  }))
    .filter(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)) <= farthest)
    .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))

  // The cell that ruled out one move is the likeliest to rule out the next.
  let witness = cells[0]
  function fits({ dx, dy }: Move): boolean {
    const isAstray = ([x, y, state]: Cell): boolean =>
      cellAt(after, modulo(x + dx, columns), modulo(y + dy, rows)) !== state
    const astray = isAstray(witness) ? witness : cells.find(isAstray)
    witness = astray ?? witness
    return !astray
  }
  const move = moves.find(fits)
  // What could as well have gone the opposite way is going nowhere.
  return move && !fits({ dx: -move.dx, dy: -move.dy }) ? move : undefined
}
