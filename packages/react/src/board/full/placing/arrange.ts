import { unwrap } from '@engine/analysis'
import { crop, landAt, type CellTree } from '@engine/pattern'
import { containsRect, finite, gridRect, type Grid, type Rect } from '@engine/topology'
import type { Arrange } from './place'

/** Cells that are fewer than this many apart across a joined edge may be one object. */
const SEAM_CELLS = 4
const MAX_REJOINED_CELLS = 2 ** 16

/** Cells keep their places if they can. Otherwise they go to the middle, if that saves them. */
export const arrange: Arrange = (cells, grid, lattice) => {
  const [{ tree }, old] = [cells, finite(cells.grid)]
  if (!tree.bounds || (old?.columns === grid.columns && old.rows === grid.rows)) return tree
  const [board, drawing] = [gridRect(grid), old ? rejoined(tree, old) : tree]
  const bounds = drawing.bounds as Rect
  if (containsRect(board, bounds)) return drawing
  const [x, y] = [board.width - bounds.width, board.height - bounds.height]
  const centred = landAt(drawing, { x: Math.floor(x / 2), y: Math.floor(y / 2) }, lattice, grid)
  const kept = (cells: CellTree): number => crop(cells, board).population
  // Cells from the plane are not centred if they overflow, as the user's view chose which part to keep.
  return (x >= 0 && y >= 0) || (old && kept(centred) > 2 * kept(tree)) ? centred : tree
}

/** Puts an object that lies across a torus's edges in one piece, since a new size would tear it. */
function rejoined(tree: CellTree, grid: Grid): CellTree {
  const reachesRound = ({ bounds }: CellTree): boolean =>
    !!bounds && Math.min(grid.columns - bounds.width, grid.rows - bounds.height) < SEAM_CELLS
  if (!reachesRound(tree) || tree.population > MAX_REJOINED_CELLS) return tree
  const whole = unwrap(tree, grid)
  return reachesRound(whole) ? tree : whole
}
