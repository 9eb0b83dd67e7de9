import { LifeError } from '@engine/errors'
import { checkInteger, checkPosition, MAX_GENERATION, spell } from '@engine/limits'
import {
  crop,
  overlay,
  turnCells,
  turnsAsBox,
  type CellTree,
  type Transform,
} from '@engine/pattern'
import { joinEdges } from '@engine/pictures'
import { containsRect, gridRect, type AnyGrid, type Rect } from '@engine/topology'
import { MAX_EDITED_CELLS, type Edit, type Floating } from '../../../runner/edit'
import type { Size } from '../../core/camera/camera'
import type { Core } from '../../core/core'
import { quarterTurn } from '../../core/document/regions'
import { landing } from '../../core/store/selectors'
import type { Full } from '../full'
import { advanceBrush, turnBrush } from './brush'
import { edit } from './edit'
import { runAlone } from './runAlone'

/**
 * A selection that has been moved only hides the cells under it, until anything else changes the
 * board. The key is the selection itself, so that undo brings both back.
 */
const moves = new WeakMap<Rect, { floating?: Floating; result: CellTree; pivot?: Rect }>()

/** Every turn in a series is about the place where the first began, so that no edge or rounding makes them drift. */
const about = (pivot: Rect, { width, height }: Size): Rect => ({
  x: pivot.x + Math.trunc((pivot.width - width) / 2),
  y: pivot.y + Math.trunc((pivot.height - height) / 2),
  width,
  height,
})

export async function moveSelection(full: Full, dx: number, dy: number): Promise<void> {
  checkPosition(dx, dy)
  const { selection: from } = full.store.getState()
  if (from) await relocate(full, { ...from, x: from.x + dx, y: from.y + dy }, { from })
}

/** The edit that dropping the selection on a part of the board makes. */
export async function dropEdit({ store, driver }: Core, to: Rect): Promise<Edit | undefined> {
  const [{ tree }, { selection: from }] = [await driver.save(), store.getState()]
  return from ? { from, to, floating: floatingIn(from, tree) } : undefined
}

export async function transform(full: Full, kind: Transform): Promise<void> {
  const { selection, geometry } = full.store.getState()
  if (!selection) return turnBrush(full, kind)
  if (!turnsAsBox(geometry)) return turnEachCell(full, selection, kind)
  const pivot = moves.get(selection)?.pivot ?? selection
  const size = kind.startsWith('rotate') ? quarterTurn(selection) : selection
  await relocate(full, about(pivot, size), { from: selection, transform: kind }, pivot)
}

export async function advance(full: Full, generations: number): Promise<void> {
  checkInteger('The number of generations', generations, -MAX_GENERATION, MAX_GENERATION)
  const { brush, selection, tool } = full.store.getState()
  // A brush is in hand only under the tool that places it.
  if (brush && (tool === 'draw' || !selection)) return advanceBrush(full, brush, generations)
  if (!selection) return
  const { tree, grid, generation } = await full.driver.save()
  const { ground, cells: lifted } = lift(selection, tree)
  if (!lifted.bounds) return
  const cells = await runAlone(full, lifted, generations, { grid, generation })
  const from = cells.bounds ?? selection
  await relocate(full, from, { from, floating: { ground, cells } })
  // Cells on both sides of a joined edge have a box that takes in all that lies between them.
  if (liesAcrossEdge(cells, grid) && !liesAcrossEdge(lifted, grid)) full.store.select(null)
}

const liesAcrossEdge = (cells: CellTree, grid?: AnyGrid): boolean =>
  joinEdges(cells, grid)(cells) !== cells

export async function invert(full: Full): Promise<void> {
  const { selection, drawState } = full.store.getState()
  if (!selection) return
  if (selection.width * selection.height > MAX_EDITED_CELLS)
    throw new LifeError('limit', `At most ${spell(MAX_EDITED_CELLS)} cells can be inverted.`)
  await edit(full, { invert: selection, state: drawState })
}

export async function cropToSelection(full: Full): Promise<void> {
  const { selection } = full.store.getState()
  if (selection) await edit(full, { keep: selection })
}

function lift(selection: Rect, tree: CellTree): Floating {
  const floating = floatingIn(selection, tree)
  const cells = floating?.cells ?? crop(tree, selection)
  return { cells, ground: floating?.ground ?? overlay(tree, cells, 'erase') }
}

function floatingIn(selection: Rect, tree: CellTree): Floating | undefined {
  const last = moves.get(selection)
  return last?.result === tree ? last.floating : undefined
}

async function relocate(
  full: Full,
  target: Rect,
  move: { from: Rect; transform?: Transform; floating?: Floating },
  pivot?: Rect,
): Promise<void> {
  const [{ tree, grid }, { width, height }] = [await full.driver.save(), target]
  const to = landing(full.store.getState(), move.from, target)
  if (grid && !containsRect(gridRect(grid), to)) {
    const board = `${grid.columns ?? '∞'}×${grid.rows ?? '∞'} board`
    const isLarger = width > (grid.columns ?? width) || height > (grid.rows ?? height)
    const change = isLarger ? `be ${width}×${height}` : 'have to move by a cell to run the same'
    const message = `The selection would ${change}, which does not fit on the ${board}.`
    throw new LifeError('does-not-fit', message)
  }
  const edited = await edit(full, { floating: floatingIn(move.from, tree), ...move, to })
  moves.set(to, { floating: edited.floating, result: edited.tree ?? tree, pivot })
}

/** A box of hexagons or triangles is no box once it is turned, so the selection closes in on its cells. */
async function turnEachCell(full: Full, selection: Rect, kind: Transform): Promise<void> {
  const { tree } = await full.driver.save()
  const { ground, cells: lifted } = lift(selection, tree)
  const cells = turnCells(lifted, kind, full.store.getState().geometry)
  const [was, from] = [lifted.bounds, cells.bounds]
  if (!was || !from) return
  const pivot = (floatingIn(selection, tree) && moves.get(selection)?.pivot) ?? was
  await relocate(full, about(pivot, from), { from, floating: { ground, cells } }, pivot)
}
