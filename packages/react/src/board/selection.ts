import { LifeError } from '@engine/errors'
import type { Grid } from '@engine/grid/topology'
import { checkPosition } from '@engine/limits'
import { crop, translate } from '@engine/pattern/crop'
import type { Rect } from '@engine/pattern/rect'
import { transformWithin, type Transform } from '@engine/pattern/transform'
import { transformPattern } from '@engine/pattern/transformPattern'
import type { CellTree } from '@engine/pattern/tree'
import { clamp } from '../view/camera'
import type { Board } from './board'
import { checkRegion } from './checks'
import type { Core } from './core'
import { edit } from './editing'

/** A selection on the move. Until anything else changes, what it covers is only hidden. */
interface Floating {
  /** The board before the first move, and the cells that were lifted out of it. */
  ground: CellTree
  lifted: CellTree
  /** Those cells where they lie now. */
  cells: CellTree
  /** The selection and the board after the last move. */
  selection: Rect
  result: CellTree
}

/** Commands that make, move and turn a selection. */
export function selectionCommands(
  core: Core,
): Pick<Board, 'select' | 'moveSelection' | 'transform'> {
  let floating: Floating | undefined

  async function relocate(
    from: Rect,
    target: Rect,
    reshape = (cells: CellTree) => cells,
  ): Promise<void> {
    const selection = ontoBoard(target, core.state.grid)
    const { tree } = await core.driver.save()
    const earlier = floating?.selection === from && floating.result === tree ? floating : undefined
    const { ground = tree, lifted = crop(tree, from), cells: present = lifted } = earlier ?? {}
    const cells = translate(reshape(present), selection.x - from.x, selection.y - from.y)
    await edit(
      core,
      () => [
        { shape: present, mode: 'erase' },
        { shape: crop(ground, from), mode: 'draw' },
        { shape: lifted, mode: 'erase' },
        { shape: cells, mode: 'draw' },
      ],
      { selection },
    )
    floating = { ground, lifted, cells, selection, result: (await core.driver.save()).tree }
  }

  function transformSelection(selection: Rect, transform: Transform): Promise<void> {
    const { x, y, width, height } = selection
    // Truncating is even-handed, so that four turns bring the selection back to where it was.
    const slide = Math.trunc((width - height) / 2)
    const turned = { x: x + slide, y: y - slide, width: height, height: width }
    const target = transform.startsWith('rotate') ? turned : selection
    return relocate(selection, target, (cells) => transformWithin(cells, selection, transform))
  }

  return {
    select: (region) =>
      core.aim({ selection: region && clip(checkRegion(region), core.state.grid) }),
    moveSelection: (dx, dy) =>
      core.enqueueAimed(async () => {
        checkPosition(dx, dy)
        const { selection } = core.state
        if (selection)
          await relocate(selection, { ...selection, x: selection.x + dx, y: selection.y + dy })
      }),
    transform: (transform) =>
      core.enqueueAimed(async () => {
        const { selection, brush } = core.state
        if (selection) await transformSelection(selection, transform)
        else core.set({ brush: brush && transformPattern(brush, transform) })
      }),
  }
}

function clip(region: Rect, grid: Grid | null): Rect | null {
  if (!grid) return region
  const [x, y] = [Math.max(0, region.x), Math.max(0, region.y)]
  const width = Math.min(grid.columns, region.x + region.width) - x
  const height = Math.min(grid.rows, region.y + region.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : null
}

/** Slides a region back inside a finite board. */
export function ontoBoard(region: Rect, grid: Grid | null): Rect {
  if (!grid) return region
  const { width, height } = region
  if (width > grid.columns || height > grid.rows) {
    const sizes = `${width}×${height}, which does not fit on the ${grid.columns}×${grid.rows} board`
    throw new LifeError('does-not-fit', `The selection would be ${sizes}.`)
  }
  const [x, y] = [clamp(region.x, 0, grid.columns - width), clamp(region.y, 0, grid.rows - height)]
  return { x, y, width, height }
}
