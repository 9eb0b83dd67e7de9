import { forecastData, type ForecastData } from '@engine/analysis'
import type { PatternData, Work } from '@engine/pattern'
import { everyStepper } from '@engine/steppers'
import { applyAnyEdit } from './applyAnyEdit'
import type { Edit } from './edit'

/** How some cells would end after an edit, or else as they are. */
export function* forecast(cells: PatternData, edit?: Edit): Work<ForecastData> {
  const edited = edit && (yield* applyAnyEdit(cells, edit))
  return yield* forecastData({ ...cells, tree: edited?.tree ?? cells.tree }, everyStepper)
}
