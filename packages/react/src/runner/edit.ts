import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import {
  align,
  cellsOf,
  CellWriter,
  crop,
  NO_CELLS,
  overlay,
  sameCells,
  symmetricSoup,
  transformWithin,
  translate,
  type CellTree,
  type PatternData,
  type SymmetricSoupOptions,
  type Transform,
  type Work,
} from '@engine/pattern'
import { finite, gridRect, wrapCell, type AnyGrid, type Grid, type Rect } from '@engine/topology'

/** A selection on the move: the board without it, and its own cells where they lie now. */
export interface Floating {
  ground: CellTree
  cells: CellTree
}

/** A change to some of a board's cells, as plain data, so that either thread can make it. */
export type Edit =
  | { erase: CellTree; draw: CellTree }
  | { region: Rect; soup?: SymmetricSoupOptions }
  | { brush: CellTree; mode: 'flip' | 'draw'; behind?: boolean }
  | { keep: Rect }
  | { invert: Rect; state: number }
  | { from: Rect; to: Rect; transform?: Transform; floating?: Floating }

export interface Edited {
  /** Null if no cell is different. */
  tree: CellTree | null
  /** How many of a brush's cells fell past a dead edge, or out of a tube. */
  cutOff?: number
  floating?: Floating
}

/** The most cells for an edit that has to visit each of them. */
export const MAX_EDITED_CELLS = 2 ** 24
export const CELLS_BETWEEN_YIELDS = 4096

export function* applyEdit({ tree, grid }: PatternData, edit: Edit): Work<Edited> {
  const edited = yield* changedTree(tree, grid, edit)
  // Aligned trees are compared square by square, which is quick.
  const same =
    tree.population === edited.tree.population && sameCells(tree, align(edited.tree, tree))
  return same ? { ...edited, tree: null } : edited
}

function* changedTree(
  tree: CellTree,
  grid: AnyGrid | undefined,
  edit: Edit,
): Work<Edited & { tree: CellTree }> {
  const onBoard = (cells: CellTree): CellTree => (grid ? crop(cells, gridRect(grid)) : cells)
  if ('keep' in edit) return { tree: crop(tree, edit.keep) }
  if ('invert' in edit)
    return { tree: overlay(tree, yield* solid(edit.invert, edit.state), 'flip') }
  if ('brush' in edit) {
    const inside = onBoard(edit.brush)
    const outside = overlay(edit.brush, inside, 'erase')
    const placed = overlay(tree, inside, edit.mode)
    const board = finite(grid)
    return !board || board.topology === 'bounded'
      ? { tree: placed, cutOff: outside.population }
      : { tree: overlay(placed, yield* wrapAround(outside, board), edit.mode) }
  }
  if ('from' in edit) {
    const { from, to, transform } = edit
    const lifted = edit.floating?.cells ?? crop(tree, from)
    const ground = edit.floating?.ground ?? overlay(tree, lifted, 'erase')
    yield 1 / 3
    const turned = transform ? transformWithin(lifted, from, transform) : lifted
    const cells = translate(turned, to.x - from.x, to.y - from.y)
    yield 2 / 3
    return { tree: overlay(ground, cells, 'draw'), floating: { ground, cells } }
  }
  const { erase, draw } =
    'region' in edit
      ? {
          erase: crop(tree, edit.region),
          draw: edit.soup ? onBoard(symmetricSoup(edit.region, edit.soup)) : NO_CELLS,
        }
      : edit
  yield 1 / 3
  const erased = overlay(tree, erase, 'erase')
  yield 2 / 3
  return { tree: overlay(erased, draw, 'draw') }
}

function* solid({ x, y, width, height }: Rect, state: number): Work<CellTree> {
  const writer = new CellWriter()
  for (let row = 0; row < height; row++) {
    writer.run(x, y + row, width, state)
    if (row % CELLS_BETWEEN_YIELDS === 0) yield row / height
  }
  return writer.finish()
}

/** Where cells past a board's joined edges land. Two that land in one place flip it back. */
function* wrapAround(outside: CellTree, grid: Grid): Work<CellTree> {
  if (outside.population > MAX_EDITED_CELLS) {
    throw new LifeError(
      'limit',
      `At most ${spell(MAX_EDITED_CELLS)} cells can wrap round the edges.`,
    )
  }
  const landed = new Map<number, number>()
  let done = 0
  for (const [x, y, state] of cellsOf(outside)) {
    const cell = wrapCell(grid, x, y)
    const place = cell && cell.y * grid.columns + cell.x
    if (place !== null && !landed.delete(place)) landed.set(place, state)
    if (++done % CELLS_BETWEEN_YIELDS === 0) yield done / outside.population
  }
  const writer = new CellWriter()
  for (const [place, state] of landed) {
    writer.run(place % grid.columns, Math.floor(place / grid.columns), 1, state)
  }
  return writer.finish()
}
