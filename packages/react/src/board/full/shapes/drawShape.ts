import { cellAt, CellWriter, stretchAt, type Work } from '@engine/pattern'
import { CELLS_BETWEEN_YIELDS, type Edit } from '../../../runner/edit'
import { inSlices } from '../../../runner/slices'
import type { BoardOptions } from '../../core/options/options'
import type { Span, Tool } from '../../core/store/state'
import { edit } from '../editing/edit'
import type { Full } from '../full'
import { cellsOfShape, shapeOf, type Surface } from './shape'

/** Ends a gesture of the line, box or fill tool. */
export async function drawShape(full: Full, tool: Tool, span: Span): Promise<void> {
  const { store, driver, tasks, host, undoBudget } = full
  undoBudget.noteEdit()
  const { tree } = await driver.save()
  // The state knows only the cells that are in view, and a fill may reach further.
  const board: Surface = {
    ...store.getState(),
    tool,
    bounds: tree.bounds,
    cellAt: (x, y) => cellAt(tree, x, y),
    stretchAt: (x, y, step) => stretchAt(tree, x, y, step),
  }
  const patch = patchOf(board, span, host.options)
  await edit(full, await tasks.monitor('edit', (monitor) => inSlices(patch, monitor)))
}

function* patchOf(board: Surface, span: Span, options: BoardOptions): Work<Edit> {
  const runs = yield* shapeOf(board, span)
  const writer = new CellWriter()
  const total = runs.reduce((sum, [left, right]) => sum + right - left + 1, 0)
  let done = 0
  for (const { x, y } of cellsOfShape(runs, board, options)) {
    writer.run(x, y, 1, board.drawState)
    if (++done % CELLS_BETWEEN_YIELDS === 0) yield Math.min(1, done / total)
  }
  return { brush: writer.finish(), mode: 'draw' }
}
