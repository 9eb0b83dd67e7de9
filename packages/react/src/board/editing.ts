import { gridRect } from '@engine/grid/topology'
import { checkPosition } from '@engine/limits'
import { sameCells } from '@engine/pattern/compare'
import { crop, moveTo } from '@engine/pattern/crop'
import { unwrapPattern } from '@engine/pattern/pattern'
import type { Rect } from '@engine/pattern/rect'
import { cellAt, type CellTree } from '@engine/pattern/tree'
import type { Edit } from '../runner/edit'
import type { Board } from './board'
import type { Core } from './core'
import type { BoardState } from './state'

/** Commands that change some cells and keep the rest. */
export function editingCommands(core: Core): Pick<Board, 'setCells' | 'place' | 'setBrush'> {
  return {
    async setCells(cells) {
      const listed = [...cells]
      return core.enqueue(() => edit(core, () => [{ cells: listed }]))
    },
    place: (x, y) =>
      core.enqueueAimed(() =>
        edit(core, (tree) => {
          checkPosition(x, y)
          const { brush } = core.state
          const alive = cellAt(tree, x, y) !== 0
          if (alive || !brush) return [{ cells: [[x, y, alive ? 0 : 1]] }]
          return [{ shape: moveTo(unwrapPattern(brush).tree, x, y), mode: 'flip' }]
        }),
      ),
    setBrush(pattern) {
      const single = !pattern || unwrapPattern(pattern).tree.population <= 1
      core.aim({ brush: single ? null : pattern, tool: 'draw', selection: null })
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
