import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import { cellsOf, type Cell, type CellTree } from '@engine/pattern/tree'
import type { Simulation } from '@engine/steppers/simulation'
import { wrapCell } from '@engine/topology/wrap'

/** Either exact states, or a shape that wraps where edges join and is clipped at dead ones. */
export type Edit =
  { cells: Readonly<Cell>[] } | { shape: CellTree; mode: 'draw' | 'erase' | 'flip' }

const MAX_EDIT_CELLS = 2 ** 24

export function applyEdit(simulation: Simulation, edit: Edit): void {
  if ('cells' in edit) {
    for (const [x, y, state] of edit.cells) simulation.set(x, y, state)
    return
  }
  const { shape, mode } = edit
  if (shape.population > MAX_EDIT_CELLS) {
    throw new LifeError('limit', `One edit is limited to ${spell(MAX_EDIT_CELLS)} live cells.`)
  }
  for (const [x, y, state] of cellsOf(shape)) {
    const cell = wrapCell(simulation.grid, x, y)
    if (!cell) continue
    const dies = mode === 'erase' || (mode === 'flip' && simulation.get(cell.x, cell.y) !== 0)
    simulation.set(cell.x, cell.y, dies ? 0 : state)
  }
}
