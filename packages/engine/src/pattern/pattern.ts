import { LifeError, type LifeWarning } from '../errors'
import type { AnyGrid, Grid, Tube } from '../topology/grid'
import { treeOf } from './cellWriter'
import type { Rect } from '../topology/rect'
import type { CellTree } from './tree'

/** An immutable set of cells, with what is known about it. To rename one: `{ ...pattern, name }`. */
export interface Pattern {
  /** The name that its source gives it. */
  readonly name?: string
  /** Who its source says made it. */
  readonly author?: string
  /** Its source's comments, a line each. */
  readonly comments: readonly string[]
  /** The rule in its canonical spelling, without a grid suffix. Absent if the source names none. */
  readonly rule?: string
  /** The text of the .rule file that defines the rule, if one does. */
  readonly ruleFile?: string
  /** The finite board that the cells lie on, in that board's zero-based coordinates. */
  readonly grid?: Grid
  /** In place of a grid: the board that the cells lie on, if it is endless along one axis. */
  readonly tube?: Tube
  /** The generation that these cells are at: 0, unless a run or the source says otherwise. */
  readonly generation: number
  /** How many cells are not 0. Above 2^53, the nearest double. */
  readonly population: number
  /** The smallest rectangle that holds every cell, or null if there are none. */
  readonly bounds: Rect | null
  /** Whatever was dropped or guessed on the way here. */
  readonly codedWarnings: readonly LifeWarning[]
  /** The messages of `codedWarnings`, which are fit for users. */
  readonly warnings: readonly string[]
  /** Every cell that is not 0, in reading order. There may be billions. */
  cells(): Iterable<[x: number, y: number, state: number]>
  /** The whole pattern as text that any `pattern` option reads back. `JSON.stringify` calls it. */
  toJSON(): string
}

/** All that a pattern holds besides its cells. */
export interface PatternInfo extends Omit<
  Pattern,
  'grid' | 'tube' | 'population' | 'bounds' | 'cells' | 'warnings' | 'codedWarnings' | 'toJSON'
> {
  readonly grid?: AnyGrid
  readonly warnings: readonly LifeWarning[]
}

/** A pattern as plain data, which is how the insides handle it and post it between threads. */
export interface PatternData extends PatternInfo {
  readonly tree: CellTree
}

/** Kept on `cells`, so that it follows that function through a spread, or to another bundle. */
export const TREE = Symbol.for('lifeboard.tree.1')
export type CellSource = Pattern['cells'] & { [TREE]?: CellTree }

export function patternData(tree: CellTree, info: Partial<PatternInfo> = {}): PatternData {
  const { name, author, comments = [], rule, ruleFile, grid, generation = 0, warnings = [] } = info
  return {
    ...(name && { name }),
    ...(author && { author }),
    ...(rule && { rule }),
    ...(ruleFile && { ruleFile }),
    ...(grid && { grid }),
    comments,
    generation,
    warnings,
    tree,
  }
}

export function unwrapPattern(pattern: Pattern): PatternData {
  const cells: CellSource | undefined = pattern?.cells
  if (typeof cells !== 'function') {
    throw new LifeError('bad-argument', 'A pattern must be text, or a Pattern from parsePattern.')
  }
  const { tube, grid = tube, codedWarnings: warnings } = pattern
  return patternData(cells[TREE] ?? treeOf(pattern.cells()), { ...pattern, grid, warnings })
}
