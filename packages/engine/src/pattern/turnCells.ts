import { LifeError } from '../errors'
import { checkChoice, spell } from '../limits'
import type { Lattice } from '../topology/lattices/lattice'
import { treeOf } from './cellWriter'
import { landAt } from './move'
import type { Transform } from './transform'
import { cellsOf, type Cell, type CellTree } from './tree'

const MAX_CELLS = 2 ** 20
const ORIGIN = { x: 0, y: 0 }

/** Whether any turn of a box of cells, to any place, is a turn of the pattern. Only plain squares are so. */
export const turnsAsBox = ({ shapeAt, land }: Lattice): boolean => !shapeAt && !land

/** The cells turned or mirrored as they are seen, with their corner as near to 0, 0 as the lattice allows. */
export function turnCells(tree: CellTree, transform: Transform, lattice: Lattice): CellTree {
  const slope = 2 * lattice.slant[0]
  const [a, b, c, d] = lattice.turn ?? [slope, -1, 1, 0]
  const moves = {
    'rotate-right': [a, b, c, d],
    'rotate-left': [d, -b, -c, a],
    'flip-horizontal': [-1, slope, 0, 1],
    'flip-vertical': [1, -slope, 0, -1],
  }
  checkChoice('The transform', transform, Object.keys(moves))
  if (tree.population > MAX_CELLS)
    throw new LifeError('limit', `At most ${spell(MAX_CELLS)} cells can be turned under this rule.`)
  const [[xx, xy, yx, yy], hub] = [moves[transform], lattice.hubNear?.(0, 0, true) ?? ORIGIN]
  function* moved(): Generator<Cell> {
    // A cell's middle goes to the middle of its image.
    for (const [column, row, state] of cellsOf(landAt(tree, ORIGIN, lattice))) {
      const [x, y] = [column - hub.x, row + (lattice.shapeAt?.(column, row).drop ?? 0) - hub.y]
      yield [
        Math.round(hub.x + xx * x + xy * y) + 0,
        Math.round(hub.y + yx * x + yy * y) + 0,
        state,
      ]
    }
  }
  return landAt(treeOf(moved()), ORIGIN, lattice)
}
