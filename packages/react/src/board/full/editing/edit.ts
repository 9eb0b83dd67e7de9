import type { LifeWarning } from '@engine/errors'
import { plural } from '@engine/limits'
import { bytesOf, type CellTree } from '@engine/pattern'
import { applyEdit, type Edit, type Edited } from '../../../runner/edit'
import { inSlices } from '../../../runner/slices'
import type { Change } from '../../core/document/change'
import { withStart } from '../../core/document/document'
import { change } from '../change'
import type { Full } from '../full'
import { inWorker } from '../jobs'

/** Past either of these, an edit would keep the main thread for longer than a frame or two. */
const LIGHT_EDIT = { cells: 2 ** 21, bytes: 2 ** 20 }

/** Changes some cells. It is one undo step and starts a new run, unless no cell ends up different. */
export async function edit(
  full: Full,
  wanted: Edit,
  { cautions = [], stroke }: { cautions?: LifeWarning[] } & Pick<Change, 'stroke'> = {},
): Promise<Edited> {
  const { store, tasks, driver, recall } = full
  const cells = await driver.save()
  const edited = await (isLight(cells.tree, wanted)
    ? tasks.monitor('edit', (monitor) => inSlices(applyEdit(cells, wanted), monitor))
    : inWorker(full, 'edit', (call) => call('edit', cells, wanted)))
  const { tree, cutOff } = edited
  const warnings: LifeWarning[] = cutOff
    ? [{ code: 'cells-cut-off', message: `The board's edge cut off ${plural(cutOff, 'cell')}.` }]
    : cautions
  const selection = 'to' in wanted ? wanted.to : store.getState().selection
  if (tree) {
    const next = withStart(full.document(), { ...cells, tree, warnings })
    await change(
      full,
      { ...next, past: recall.pastAt(cells) },
      { cause: 'cells', camera: 'stay', at: { selection }, stroke },
    )
  } else {
    store.select(selection)
    if (warnings.length > 0) store.showWarnings(warnings)
  }
  return edited
}

function isLight(tree: CellTree, wanted: Edit): boolean {
  if ('brush' in wanted && wanted.behind) return false
  const added = 'brush' in wanted ? wanted.brush : 'draw' in wanted ? wanted.erase : tree
  const filled =
    'invert' in wanted ? wanted.invert : 'region' in wanted && wanted.soup && wanted.region
  const area = filled ? filled.width * filled.height : 0
  return (
    Math.max(tree.population, added.population, area) <= LIGHT_EDIT.cells &&
    Math.max(bytesOf(tree), bytesOf(added)) <= LIGHT_EDIT.bytes
  )
}
