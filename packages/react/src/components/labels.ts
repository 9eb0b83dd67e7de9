import type { LifeError, LifeWarning } from '@engine/errors'
import { createContext, useContext } from 'react'
import type { ANALYSIS_LABELS } from './analysisLabels'
import type { CHART_LABELS } from './chartLabels'
import type { CONTROL_LABELS } from './controlLabels'
import type { FORECAST_LABELS } from './forecastLabels'
import type { LIBRARY_LABELS } from './libraryLabels'
import type { NEWS_LABELS } from './news'
import type { OBJECT_LABELS } from './objectLabels'
import type { RULE_LABELS } from './ruleLabels'

/** The words of a bare board. */
export const BOARD_LABELS = {
  board: 'Game of Life board',
  boardHelp:
    'Arrow keys move the cursor, and Space toggles a cell. Enter runs or stops, the full stop steps, plus and minus zoom, and Shift with an arrow pans.',
  dismiss: 'Dismiss',
  notice: ({ message }: LifeError | LifeWarning): string => message,
  undoNotice: 'Undo this',
}

/** Every word that `labels` can replace. */
type AllLabels = typeof BOARD_LABELS &
  typeof NEWS_LABELS &
  typeof CONTROL_LABELS &
  typeof ANALYSIS_LABELS &
  typeof CHART_LABELS &
  typeof OBJECT_LABELS &
  typeof FORECAST_LABELS &
  typeof RULE_LABELS &
  typeof LIBRARY_LABELS

/** Replacements for any of the words that the board and the controls show or speak. */
export type Labels = {
  [Name in keyof AllLabels]?: AllLabels[Name] extends Record<string, string>
    ? Partial<AllLabels[Name]>
    : AllLabels[Name]
}

/** Only the labels that were replaced. Each part brings its own defaults, and so costs only its own. */
export const LabelsContext = createContext<Labels>({})

export function useLabels<Defaults extends Labels>(defaults: Defaults): Defaults {
  const given = Object.entries(useContext(LabelsContext)).filter(([, label]) => label != null)
  return { ...defaults, ...Object.fromEntries(given) }
}
