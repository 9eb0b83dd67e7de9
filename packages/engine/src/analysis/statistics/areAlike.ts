import { treeOf } from '../../pattern/cellWriter'
import { cellsOf, type Cell } from '../../pattern/tree'
import { turnCells } from '../../pattern/turnCells'
import { latticeOf } from '../../rules/latticeOf'
import type { Rule, Symmetry } from '../../rules/rule'
import { IDENTITY } from '../../rules/symmetries'
import { traitsOf } from '../../rules/traits'
import type { Point } from '../../topology/wrap'
import { inReadingOrder } from '../islands'

/** Whether one of the rule's symmetries turns some cells into those of so many generations later, in a place where they run alike. */
export function areAlike(cells: Cell[], others: Cell[], rule: Rule, later: number): boolean {
  const { symmetries, pivot = { x: 0, y: 0 } } = traitsOf(rule)
  const odd = rule.alternates && !rule.hasB0 ? later % 2 : 0
  // Only Margolus blocks make up for an odd generation, by their place.
  if (cells.length !== others.length || (odd && rule.family !== 'margolus')) return false
  const wanted = imageOf(others, IDENTITY, pivot)
  return withSixths(cells, rule).some((turned) =>
    symmetries.some((symmetry) => {
      const { shape, x, y } = imageOf(turned, symmetry, pivot)
      return (
        shape === wanted.shape &&
        (rule.allowsShift?.(wanted.x - x + odd, wanted.y - y + odd) ?? true)
      )
    }),
  )
}

/** A turn of triangles is no symmetry of their coordinates, so it is tried here, if the rule has its mirrors. */
function withSixths(cells: Cell[], rule: Rule): Cell[][] {
  const lattice = latticeOf(rule)
  if (!lattice.shapeAt || !lattice.land || traitsOf(rule).symmetries.length < 4) return [cells]
  const turns = (['rotate-left', 'rotate-right'] as const).map((turn) =>
    turnCells(treeOf(cells), turn, lattice),
  )
  return [cells, ...turns.map((tree) => [...cellsOf(tree)])]
}

/** The shape of the turned cells, and where the first of them is from the pivot. */
function imageOf(cells: Cell[], [a, b, c, d]: Symmetry, pivot: Point): Point & { shape: string } {
  const turned = cells.map(([column, row, state]): Cell => {
    const [x, y] = [column - pivot.x, row - pivot.y]
    return [a * x + b * y, c * x + d * y, state]
  })
  const [[x, y]] = turned.sort(inReadingOrder)
  return {
    x,
    y,
    shape: turned.map(([across, down, state]) => [across - x, down - y, state]).join(),
  }
}
