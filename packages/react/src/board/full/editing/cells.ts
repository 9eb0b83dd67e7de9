import { checkPosition } from '@engine/limits'
import {
  cellAt,
  CellWriter,
  finish,
  moveTo,
  unwrapPattern,
  type Cell,
  type PatternData,
  type Work,
} from '@engine/pattern'
import { checkCell, ruleOf, withinStates, type Rule } from '@engine/rules'
import { LifeError, type LifeWarning } from '@engine/errors'
import type { Grid, Rect } from '@engine/topology'
import { CELLS_BETWEEN_YIELDS, type Edit } from '../../../runner/edit'
import { inSlices } from '../../../runner/slices'
import type { Core } from '../../core/core'
import { brushCorner, stateDrawnOver } from '../../core/store/selectors'
import type { Full } from '../full'
import { edit } from './edit'

const presentRule = ({ document, rules }: Core): Rule => ruleOf(document().start, rules.families)

export async function setCells(full: Full, cells: Readonly<Cell>[]): Promise<void> {
  const patch = patchOf(cells, presentRule(full), full.document().start)
  await edit(full, await full.tasks.monitor('edit', (monitor) => inSlices(patch, monitor)), {
    stroke: cells,
  })
}

/** Does what a click does. */
export async function placeBrush(full: Full, x: number, y: number): Promise<void> {
  const wanted = await clickEdit(full, x, y)
  const { grid } = full.store.getState()
  const cautions = 'brush' in wanted ? selfWrapping(wanted.brush.bounds, grid) : []
  await edit(full, wanted, { cautions })
}

/** The edit that a click on a cell makes. */
export async function clickEdit(core: Core, x: number, y: number): Promise<Edit> {
  checkPosition(x, y)
  const cells = await core.driver.save()
  const cell = cellAt(cells.tree, x, y)
  const state = core.store.getState()
  const { brush, pasting, rule } = state
  if (!brush || (cell && !pasting))
    return finish(
      patchOf([[x, y, brush ? 0 : stateDrawnOver(state, cell)]], presentRule(core), cells),
    )
  const { tree } = unwrapPattern(brush)
  if (withinStates(tree, presentRule(core), []).population < tree.population) {
    throw new LifeError('bad-argument', `The pattern has states that ${rule} lacks.`)
  }
  // Cells from the other half of a rule that alternates must catch up. Where only the blocks alternate, their place makes up for that.
  const { alternates, family, hasB0 } = presentRule(core)
  const isOdd = (cells.generation - brush.generation) % 2 !== 0
  const behind = isOdd && alternates && (hasB0 || family !== 'margolus') && brush.rule === rule
  const corner = brushCorner(
    { ...state, generation: (behind ? brush : cells).generation },
    { x, y },
  )
  return { brush: moveTo(tree, corner.x, corner.y), mode: pasting ? 'draw' : 'flip', behind }
}

/** Warns of a brush that reaches all the way round a board. */
function selfWrapping(bounds: Rect | null, grid: Grid | null): LifeWarning[] {
  if (!bounds || !grid || grid.topology === 'bounded') return []
  const [{ width, height }, { columns, rows }] = [bounds, grid]
  const message = `The pattern is ${width}×${height}, so it wraps onto itself on the ${columns}×${rows} board.`
  return width > columns || height > rows ? [{ code: 'grid-differs', message }] : []
}

/** Of two states for one cell, the later stands. */
function* patchOf(cells: Readonly<Cell>[], rule: Rule, { grid }: PatternData): Work<Edit> {
  const [erase, draw] = [new CellWriter(), new CellWriter()]
  const seen = new Map<number, Set<number>>()
  for (let done = 1; done <= cells.length; done++) {
    const [x, y, state] = cells[cells.length - done]
    checkCell(x, y, state, rule, grid)
    const row = seen.get(y) ?? new Set()
    if (!row.has(x)) {
      seen.set(y, row.add(x))
      erase.run(x, y, 1)
      draw.run(x, y, 1, state)
    }
    if (done % CELLS_BETWEEN_YIELDS === 0) yield done / cells.length
  }
  return { erase: erase.finish(), draw: draw.finish() }
}
