import { checkPosition } from '@engine/limits'
import { crop } from '@engine/pattern/crop'
import { translate } from '@engine/pattern/move'
import type { Rect } from '@engine/topology/rect'
import { transformWithin, type Transform } from '@engine/pattern/transform'
import { transformPattern } from '@engine/pattern/transformPattern'
import type { CellTree } from '@engine/pattern/tree'
import type { Board } from '../board/board'
import type { Core } from '../board/core'
import { ontoBoard } from '../board/regions'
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

/** Commands that move and turn a selection. */
export function selectionCommands(core: Core): Pick<Board, 'moveSelection' | 'transform'> {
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
    async moveSelection(dx, dy) {
      checkPosition(dx, dy)
      const { selection } = core.state
      if (selection)
        await relocate(selection, { ...selection, x: selection.x + dx, y: selection.y + dy })
    },
    async transform(transform) {
      const { selection, brush } = core.state
      if (selection) await transformSelection(selection, transform)
      else core.set({ brush: brush && transformPattern(brush, transform) })
    },
  }
}
