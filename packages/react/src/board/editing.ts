import { LifeError } from '@engine/errors'
import { gridRect, type Grid } from '@engine/grid/topology'
import { checkPosition } from '@engine/limits'
import { crop, moveTo, translate } from '@engine/pattern/crop'
import { unwrapPattern } from '@engine/pattern/pattern'
import type { Rect } from '@engine/pattern/rect'
import { transformWithin, type Transform } from '@engine/pattern/transform'
import { transformPattern } from '@engine/pattern/transformPattern'
import { cellAt, type CellTree } from '@engine/pattern/tree'
import type { Edit } from '../runner/edit'
import { clamp } from '../view/camera'
import type { Board } from './board'
import { checkRegion } from './checks'
import type { Core } from './core'
import type { BoardState } from './state'

type EditingCommands = Pick<
  Board,
  'setCells' | 'place' | 'setBrush' | 'select' | 'moveSelection' | 'transform'
>

/** Commands that change some cells and keep the rest. */
export function editingCommands(core: Core): EditingCommands {
  function relocate(
    from: Rect,
    target: Rect,
    reshape: (cells: CellTree) => CellTree,
  ): Promise<void> {
    const selection = ontoBoard(target, core.state.grid)
    const edits = (tree: CellTree): Edit[] => {
      const lifted = crop(tree, from)
      const moved = translate(reshape(lifted), selection.x - from.x, selection.y - from.y)
      return [
        { shape: lifted, mode: 'erase' },
        { shape: moved, mode: 'draw' },
      ]
    }
    return edit(core, edits, { selection })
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
    async setCells(cells) {
      const listed = [...cells]
      return core.enqueue(() => edit(core, () => [{ cells: listed }]))
    },
    async place(x, y) {
      checkPosition(x, y)
      const { brush } = core.state
      const shape = brush && moveTo(unwrapPattern(brush).tree, x, y)
      return core.enqueue(() =>
        edit(core, (tree) => {
          const alive = cellAt(tree, x, y) !== 0
          return [shape && !alive ? { shape, mode: 'flip' } : { cells: [[x, y, alive ? 0 : 1]] }]
        }),
      )
    },
    setBrush(pattern) {
      const single = !pattern || unwrapPattern(pattern).tree.population <= 1
      core.set({ brush: single ? null : pattern, tool: 'draw' })
    },
    select: (region) =>
      core.set({ selection: region && clip(checkRegion(region), core.state.grid) }),
    moveSelection: (dx, dy) =>
      core.enqueue(async () => {
        checkPosition(dx, dy)
        const { selection } = core.state
        if (!selection) return
        await relocate(
          selection,
          { ...selection, x: selection.x + dx, y: selection.y + dy },
          (cells) => cells,
        )
      }),
    async transform(transform) {
      const { selection, brush } = core.state
      if (!selection) return core.set({ brush: brush && transformPattern(brush, transform) })
      return core.enqueue(() => transformSelection(core.state.selection ?? selection, transform))
    },
  }
}

export function replaceRegion(core: Core, region: Rect, cells: CellTree): Promise<void> {
  const { grid } = core.state
  return edit(core, (tree) => [
    { shape: crop(tree, region), mode: 'erase' },
    { shape: grid ? crop(cells, gridRect(grid)) : cells, mode: 'draw' },
  ])
}

/** One undo step, which starts a new run. */
async function edit(
  core: Core,
  plan: (tree: CellTree) => Edit[],
  changes?: Partial<BoardState>,
): Promise<void> {
  const before = await core.moment()
  await core.driver.edit(plan(before.pattern.tree))
  core.leave(before)
  const { generation } = before.pattern
  await core.show(await core.driver.frame(core.viewport), {
    timeline: { start: generation, end: generation },
    warnings: [],
    error: null,
    ...changes,
  })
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
