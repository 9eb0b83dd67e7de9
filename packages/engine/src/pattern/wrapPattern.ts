import { TREE, type CellSource, type Pattern, type PatternData } from './pattern'
import { cellsOf } from './tree'

/** The public face of a pattern. */
export function wrapPattern({ tree, ...info }: PatternData): Pattern {
  const cells: CellSource = () => cellsOf(tree)
  cells[TREE] = tree
  return Object.freeze({
    ...info,
    ...(info.grid && { grid: Object.freeze({ ...info.grid }) }),
    comments: Object.freeze([...info.comments]),
    warnings: Object.freeze([...info.warnings]),
    population: tree.population,
    bounds: tree.bounds && Object.freeze(tree.bounds),
    cells,
  })
}
