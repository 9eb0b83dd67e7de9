import { gridRect } from '@engine/topology/grid'
import { checkPosition } from '@engine/limits'
import { sameCells } from '@engine/pattern/compare'
import { crop } from '@engine/pattern/crop'
import { moveTo } from '@engine/pattern/move'
import { unwrapPattern } from '@engine/pattern/pattern'
import type { Rect } from '@engine/topology/rect'
import { cellAt, type CellTree } from '@engine/pattern/tree'
import type { Edit } from '../runner/edit'
import type { Board } from '../board/board'
import type { Core } from '../board/core'
import type { BoardState } from '../board/state'

/** Commands that change some cells and keep the rest. */
export function editingCommands(core: Core): Pick<Board, 'setCells' | 'place'> {
  return {
    setCells: (cells) => edit(core, () => [{ cells: [...cells] }]),
    place: (x, y) =>
      edit(core, (tree) => {
        checkPosition(x, y)
        const { brush } = core.state
        const alive = cellAt(tree, x, y) !== 0
        if (alive || !brush) return [{ cells: [[x, y, alive ? 0 : 1]] }]
        return [{ shape: moveTo(unwrapPattern(brush).tree, x, y), mode: 'flip' }]
      }),
  }
}

export function replaceRegion(core: Core, region: Rect, cells: CellTree): Promise<void> {
  const { grid } = core.state
  return edit(core, (tree) => [
    { shape: crop(tree, region), mode: 'erase' },
    { shape: grid ? crop(cells, gridRect(grid)) : cells, mode: 'draw' },
  ])
}

/** One undo step, which starts a new run, unless no cell ends up different. */
export async function edit(
  core: Core,
  plan: (tree: CellTree) => Edit[],
  changes?: Partial<BoardState>,
): Promise<void> {
  const before = await core.moment()
  await core.driver.edit(plan(before.pattern.tree))
  if (sameCells(before.pattern.tree, core.driver.origin.tree)) {
    await core.driver.open(before.pattern, before.origin)
    return core.set({ ...changes })
  }
  core.leave(before)
  const { generation } = before.pattern
  await core.show(await core.driver.frame(core.viewport), {
    timeline: { start: generation, end: generation },
    warnings: [],
    error: null,
    ...changes,
  })
}
