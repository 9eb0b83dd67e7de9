import type { LifeWarning } from '@engine/errors'
import { plural } from '@engine/limits'
import { bytesOf, type CellTree } from '@engine/pattern'
import { applyEdit, type Edit, type Edited } from '../../../runner/edit'
import { inSlices } from '../../../runner/slices'
import { withStart } from '../../core/document/document'
import type { Full } from '../full'
import { inWorker } from '../jobs'

/** Past either of these, an edit would keep the main thread for longer than a frame or two. */
const LIGHT_EDIT = { cells: 2 ** 21, bytes: 2 ** 20 }

/** Changes some cells. It is one undo step and starts a new run, unless no cell ends up different. */
export async function edit(full: Full, change: Edit): Promise<Edited> {
  const { store, tasks, driver, recall } = full
  const cells = await driver.save()
  const edited = await (isLight(cells.tree, change)
    ? tasks.monitor('edit', (monitor) => inSlices(applyEdit(cells, change), monitor))
    : inWorker(full, 'edit', (call) => call('edit', cells, change)))
  const { tree, cutOff } = edited
  const warnings: LifeWarning[] = cutOff
    ? [{ code: 'cells-cut-off', message: `The board's edge cut off ${plural(cutOff, 'cell')}.` }]
    : []
  const selection = 'to' in change ? change.to : store.getState().selection
  if (tree) {
    const next = withStart(full.document(), { ...cells, tree, warnings })
    await full.commit(
      { ...next, past: recall.pastAt(cells) },
      { cause: 'cells', camera: 'stay', at: { selection } },
    )
  } else {
    store.select(selection)
    if (cutOff) store.showWarnings(warnings)
  }
  return edited
}

function isLight(tree: CellTree, change: Edit): boolean {
  const added = 'brush' in change ? change.brush : 'draw' in change ? change.erase : tree
  const soupCells =
    'region' in change && change.soup ? change.region.width * change.region.height : 0
  return (
    Math.max(tree.population, added.population, soupCells) <= LIGHT_EDIT.cells &&
    Math.max(bytesOf(tree), bytesOf(added)) <= LIGHT_EDIT.bytes
  )
}
