import type { LifeWarning } from '../errors'
import { gridViews } from '../topology/gridViews'
import { TREE, type CellSource, type Pattern, type PatternData } from '../pattern/pattern'
import { cellsOf } from '../pattern/tree'
import { toJSON } from './toJSON'

/** Warnings as a pattern and a board's state offer them. */
export const publicWarnings = (
  coded: readonly LifeWarning[],
): Pick<Pattern, 'warnings' | 'codedWarnings'> => ({
  warnings: Object.freeze(coded.map(({ message }) => message)),
  codedWarnings: Object.freeze(coded.map((warning) => Object.freeze({ ...warning }))),
})

/** The public face of a pattern. */
export function wrapPattern({ tree, grid, ...info }: PatternData): Pattern {
  const cells: CellSource = () => cellsOf(tree)
  cells[TREE] = tree
  return Object.freeze({
    ...info,
    ...gridViews(grid),
    comments: Object.freeze([...info.comments]),
    ...publicWarnings(info.warnings),
    population: tree.population,
    bounds: tree.bounds && Object.freeze(tree.bounds),
    cells,
    toJSON,
  })
}
