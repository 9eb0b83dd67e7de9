import { checkGrid, finite, type AnyGrid, type Topology } from '../topology/grid'
import { parseRule } from './parseRule'
import type { RuleContext } from './rule'

/** The rule and the board. An option wins over a suffix on `rule`, and that over the pattern's own. */
export interface WorldOptions {
  /** Any spelling or well-known name, perhaps with a grid suffix: `B36/S23:T64,64`. */
  rule?: string
  /** The default is 'infinite', or 'torus' if `columns` and `rows` are given. */
  topology?: Topology
  /** The width of a finite board, in cells. */
  columns?: number
  /** The height of a finite board, in cells. */
  rows?: number
}

const DEFAULT_SIDE = 64

/** The grid that the options ask for, where `fallback` fills in what they leave out. */
export function resolveGrid(
  options: WorldOptions & RuleContext,
  fallback?: AnyGrid,
): AnyGrid | undefined {
  const suffix = options.rule === undefined ? undefined : parseRule(options.rule, options).asked
  const named = suffix === 'infinite' ? undefined : (suffix ?? fallback)
  const base = finite(named)
  const sized = options.columns !== undefined || options.rows !== undefined
  const topology = options.topology ?? base?.topology ?? (sized ? 'torus' : 'infinite')
  // A tube stays, unless an option asks for another board.
  if (topology === 'infinite') return options.topology ? undefined : named
  const columns = options.columns ?? base?.columns ?? options.rows ?? DEFAULT_SIDE
  const rows = options.rows ?? base?.rows ?? columns
  const edges = base?.topology === topology ? base : topology === 'klein' && { twist: 'y' as const }
  const grid = { ...edges, topology, columns, rows }
  checkGrid(grid)
  return grid
}
