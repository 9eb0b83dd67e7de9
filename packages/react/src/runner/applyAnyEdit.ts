import type { PatternData, Work } from '@engine/pattern'
import { everyStepper, Simulation } from '@engine/steppers'
import { applyEdit, type Edit, type Edited } from './edit'

/** As `applyEdit`, with the whole engine at hand: a brush that is a generation behind is stepped first. */
export function applyAnyEdit(cells: PatternData, edit: Edit): Work<Edited> {
  if (!('brush' in edit && edit.behind)) return applyEdit(cells, edit)
  const generation = (cells.generation + 1) % 2
  const run = new Simulation(
    { ...cells, tree: edit.brush, grid: undefined, generation },
    everyStepper,
  )
  try {
    run.advance(1)
    return applyEdit(cells, { ...edit, brush: run.snapshot().tree })
  } finally {
    run.dispose()
  }
}
