import type { Settlement } from '@engine/analysis'
import type { LifeError, LifeWarning } from '@engine/errors'
import { spell } from '@engine/limits'
import { useContext } from 'react'
import { LabelsContext } from './context'
import type { CONTROL_LABELS } from './controlLabels'

export const BOARD_LABELS = {
  board: 'Game of Life board',
  boardHelp:
    'Arrow keys move the cursor, and Space toggles a cell. Enter runs or stops, the full stop steps, plus and minus zoom, and Shift with an arrow pans.',
  dismiss: 'Dismiss',
  notice: ({ message }: LifeError | LifeWarning): string => message,
  undoNotice: 'Undo this',
  cursor: (x: number, y: number, state: number): string =>
    `Cell ${x}, ${y}: ${['dead', 'alive'][state] ?? `state ${state}`}`,
  settled: ({ kind, period, since }: Settlement): string =>
    ({
      extinct: `Died out at generation ${spell(since)}`,
      still: `Still since generation ${spell(since)}`,
      periodic: `Repeating with period ${spell(period)} since generation ${spell(since)}`,
    })[kind],
}

type AllLabels = typeof BOARD_LABELS & typeof CONTROL_LABELS

/** Replacements for any of the words that the board and the controls show or speak. */
export type Labels = {
  [Name in keyof AllLabels]?: AllLabels[Name] extends Record<string, string>
    ? Partial<AllLabels[Name]>
    : AllLabels[Name]
}

export function useLabels<Defaults extends Labels>(defaults: Defaults): Defaults {
  const given = Object.entries(useContext(LabelsContext)).filter(([, label]) => label != null)
  return { ...defaults, ...Object.fromEntries(given) }
}
