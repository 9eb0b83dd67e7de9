// Pure functions that decide where cells land when a board's rule or grid changes.
import { landAt, type CellTree, type PatternData } from '@engine/pattern'
import {
  latticeOf,
  LIFE,
  parseRule,
  reshapePattern,
  resolveGrid,
  ruleOf,
  type WorldOptions,
} from '@engine/rules'
import { finite, sameGrid, type AnyGrid, type Grid, type Lattice } from '@engine/topology'
import { anchorFollowing } from '../../../script/anchor'
import type { Document } from '../../core/document/document'
import { filling } from '../../core/document/filling'
import { gridChoice, hasSize, namesGrid } from '../../core/document/placeStart'
import type { Site } from '../../core/document/site'

/** Where cells are to lie on a grid of another size. */
export type Arrange = (cells: PatternData, grid: Grid, lattice: Lattice) => CellTree

export interface Reshaping {
  /** The rule's name, with no suffix. */
  rule: string
  /** Whatever it leaves out stays as it is. */
  world: WorldOptions
  fill?: boolean
  /** Without it, cells keep their places. */
  arrange?: Arrange
}

/** The document with its present cells under another rule or on another grid. If neither differs, the run goes on. */
export function reshaped(
  document: Document,
  cells: PatternData,
  site: Site,
  { rule, world, fill, arrange }: Reshaping,
): Document {
  const [{ start, gridFrom }, { rules }] = [document, site]
  const filled = gridFrom === 'element'
  const fills = fill ?? (!hasSize(world, rules) && (filled || !finite(start.grid)))
  const lattice = latticeOf(parseRule(rule, rules).rule)
  // Another lattice has room for another number of cells, and an empty board has no future to keep.
  const isEmpty = !cells.tree.bounds && !document.scriptGuesses
  const relaid = isEmpty && lattice !== latticeOf(ruleOf(start, rules.families))
  // A new topology alone leaves the size as it is, unless it is a sphere, which must be square.
  const resizes = fills && (!filled || fill === true || relaid || world.topology === 'sphere')
  const fallback = resizes && world.topology ? undefined : start.grid
  const named = resolveGrid({ ...world, ...rules }, fallback)
  const board = resizes && finite(named)
  const grid = board ? filling(board, site, lattice) : named
  const unchanged =
    rule === start.rule &&
    parseRule(rule, rules).rule.file?.trim() === start.ruleFile?.trim() &&
    sameGrid(grid, start.grid)
  const { chosenRule, isSoup } = document
  const next = unchanged
    ? document
    : { ...keepPlaces(document, cells, site, rule, grid, arrange), chosenRule, isSoup }
  const asked = gridFrom !== 'pattern' || namesGrid(world, rules)
  return { ...next, ...gridChoice(next.start, site, { fills, asked }) }
}

/** The document with its run going on from these cells, which keep their places on a grid of another size. */
export function grown(
  document: Document,
  cells: PatternData,
  site: Site,
  grid?: AnyGrid,
): Document {
  if (sameGrid(grid, document.start.grid)) return document
  const earlier = cells.generation > document.start.generation ? document : document.earlier
  return { ...document, ...keepPlaces(document, cells, site, cells.rule ?? LIFE, grid), earlier }
}

/** Cells that an earlier grid cut off come back, as long as the run is at its start. */
function keepPlaces(
  document: Document,
  cells: PatternData,
  { camera, rules }: Site,
  rule: string,
  grid?: AnyGrid,
  arrange: Arrange = ({ tree }) => tree,
): Pick<Document, 'start' | 'uncut'> {
  const [board, lattice] = [finite(grid), latticeOf(parseRule(rule, rules).rule)]
  function lay(whole: PatternData): Pick<Document, 'start' | 'uncut'> {
    if (grid && !cells.grid) {
      // A board that replaces the plane is laid over the middle of the view.
      const shift = (side: number | undefined, middle: number): number =>
        side ? Math.round(side / 2 - middle) : 0
      const { x = 0, y = 0 } = whole.tree.bounds ?? {}
      const to = { x: x + shift(grid.columns, camera.x), y: y + shift(grid.rows, camera.y) }
      whole = anchorFollowing(whole, { ...whole, tree: landAt(whole.tree, to, lattice, grid) })
    }
    const tree = board ? arrange(whole, board, lattice) : whole.tree
    const start = reshapePattern(
      anchorFollowing(whole, { ...whole, tree, grid }),
      rule,
      grid,
      rules,
    )
    const intact = tree === whole.tree && start.tree.population === tree.population
    return { start, uncut: intact ? undefined : whole }
  }
  const kept = lay(cells)
  const restored =
    cells.generation === document.start.generation && document.uncut && lay(document.uncut)
  const gain = restored ? restored.start.tree.population - kept.start.tree.population : -1
  // A finite grid takes the uncut cells even if none would come back. The plane takes them only if some do.
  return restored && gain >= (board ? 0 : 1) ? restored : kept
}
