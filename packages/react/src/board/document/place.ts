import { NO_CELLS, patternData, translate, type PatternData } from '@engine/pattern'
import {
  LIFE,
  parseRule,
  placePattern,
  reshapePattern,
  resolveGrid,
  type WorldOptions,
} from '@engine/rules'
import { checkGrid, gridRect, sameGrid, type Grid, type Point } from '@engine/topology'
import type { Size } from '../camera/camera'
import type { BoardOptions } from '../options/options'
import type { Document } from './document'

export const NO_PATTERN = patternData(NO_CELLS)

/** The board that a pattern is to lie on. */
export interface Site {
  document: Document
  /** The element's size, once that is known. */
  size: Size | null
  cellSize: number
  /** The middle of the view. */
  camera: Point
}

export type Policy =
  /** A starting pattern, on the board that the options describe. */
  | { kind: 'start'; world: WorldOptions }
  /** A pattern under its own rule and grid. */
  | { kind: 'open'; fill: boolean }
  /** A pattern under this rule, on the present grid unless that came with the last pattern. */
  | { kind: 'load'; rule: string }
  /** The board's present cells, in their places. Whatever the world leaves out stays as it is. */
  | { kind: 'reshape'; rule: string; world: WorldOptions; fill?: boolean }
  /** The same on a grid that the element has room for, or else on this one. The run goes on. */
  | { kind: 'grow'; grid?: Grid }

export const startingPolicy = ({
  rule,
  defaultRule,
  topology,
  columns,
  rows,
}: BoardOptions): Policy => ({
  kind: 'start',
  world: { rule: rule ?? defaultRule, topology, columns, rows },
})

/** Decides where every pattern lands, and on what grid. If nothing would change, it gives the site's own document. */
export function place(pattern: PatternData, site: Site, policy: Policy): Document {
  const { document, cellSize } = site
  const present = document.start.grid
  const chosen = (start: PatternData, fills: boolean, asked: boolean): Document =>
    fills && start.grid
      ? { start, gridFrom: 'element', cellSize }
      : { start, gridFrom: asked ? 'caller' : 'pattern' }
  const [filled, asked] = [document.gridFrom === 'element', document.gridFrom !== 'pattern']

  switch (policy.kind) {
    case 'start': {
      const { world } = policy
      const fills = !hasSize(world) && !pattern.grid
      const named = resolveGrid(world, pattern.grid)
      // The author cannot know the element's size, so a board that fills it makes room for the pattern.
      const grid = named && fills ? filling(named, site, pattern.tree.bounds ?? undefined) : named
      return chosen(
        placePattern(pattern, world.rule ?? pattern.rule ?? LIFE, grid),
        fills,
        namesGrid(world),
      )
    }
    case 'open': {
      const { fill } = policy
      const own = placePattern(pattern, pattern.rule ?? LIFE, pattern.grid)
      const start =
        fill && own.grid ? { ...own, grid: filling(own.grid, site, gridRect(own.grid)) } : own
      return chosen(start, fill, fill)
    }
    case 'load':
      return chosen(
        placePattern(pattern, policy.rule, asked ? present : pattern.grid),
        filled,
        asked,
      )
    case 'reshape': {
      const { rule, world, fill } = policy
      const fills = fill ?? (!hasSize(world) && (filled || !present))
      // A new topology alone leaves the size be, unless it needs another shape.
      const resizes = fills && (!filled || fill === true || world.topology === 'sphere')
      const named = resolveGrid(world, resizes && world.topology ? undefined : present)
      const grid = named && resizes ? filling(named, site) : named
      const unchanged = rule === document.start.rule && sameGrid(grid, present)
      const kept = unchanged ? document : keepPlaces(pattern, site, rule, grid)
      const { gridFrom, cellSize } = chosen(kept.start, fills, asked || namesGrid(world))
      const sameChoice = gridFrom === document.gridFrom && cellSize === document.cellSize
      return unchanged && sameChoice ? document : { ...kept, gridFrom, cellSize }
    }
    case 'grow': {
      const grid =
        policy.grid ?? (present && filled ? filling(present, site, gridRect(present)) : present)
      if (sameGrid(grid, present)) return document
      const earlier = pattern.generation > document.start.generation ? document : document.earlier
      return { ...document, ...keepPlaces(pattern, site, pattern.rule ?? LIFE, grid), earlier }
    }
  }
}

/** Cells that were cut off come back, as long as the run is at its start. */
function keepPlaces(
  cells: PatternData,
  { document, camera }: Site,
  rule: string,
  grid?: Grid,
): Pick<Document, 'start' | 'uncut'> {
  let whole = (cells.generation === document.start.generation && document.uncut) || cells
  if (grid && !cells.grid) {
    // The board is laid over the middle of the view.
    const [dx, dy] = [Math.round(grid.columns / 2 - camera.x), Math.round(grid.rows / 2 - camera.y)]
    whole = { ...whole, tree: translate(whole.tree, dx, dy) }
  }
  const start = reshapePattern(whole, rule, grid)
  return { start, uncut: start.tree.population < whole.tree.population ? whole : undefined }
}

/** Whether the options give a size, by number or in the rule's suffix. */
export const hasSize = ({ rule, columns, rows }: WorldOptions): boolean =>
  (columns ?? rows ?? (rule && parseRule(rule).grid)) !== undefined

const namesGrid = (world: WorldOptions): boolean => world.topology !== undefined || hasSize(world)

/** The grid with as many whole cells as the element has room for, and no fewer than `least`. */
function filling(
  grid: Grid,
  { size, cellSize }: Site,
  least: Size = { width: 1, height: 1 },
): Grid {
  const room = size ?? { width: grid.columns * cellSize, height: grid.rows * cellSize }
  let [columns, rows] = [Math.floor(room.width / cellSize), Math.floor(room.height / cellSize)]
  const square = grid.topology === 'sphere'
  if (square) columns = rows = Math.max(Math.min(columns, rows), least.width, least.height)
  const filled = {
    ...grid,
    columns: Math.max(columns, least.width),
    rows: Math.max(rows, least.height),
  }
  checkGrid(filled)
  return filled
}
