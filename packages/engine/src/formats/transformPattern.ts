import { landAt } from '../pattern/move'
import { unwrapPattern, type Pattern } from '../pattern/pattern'
import { transformTree, type Transform } from '../pattern/transform'
import { turnCells } from '../pattern/turnCells'
import { placesOfName } from '../rules/places/places'
import { wrapPattern } from './wrapPattern'

/**
 * A turned or mirrored copy, with the same top-left corner. It belongs to no grid. Triangles turn by a sixth
 * of a circle. Under a rule that depends on a cell's place, the corner may move by a cell, so that it runs the same.
 */
export function transformPattern(pattern: Pattern, transform: Transform): Pattern {
  const data = unwrapPattern(pattern)
  const { tree, rule = '', ruleFile } = data
  const lattice = ruleFile ? undefined : placesOfName(rule)?.geometry
  const turned =
    lattice && tree.bounds
      ? landAt(turnCells(tree, transform, lattice), tree.bounds, lattice)
      : transformTree(tree, transform)
  return wrapPattern({ ...data, grid: undefined, tree: turned })
}
