import type { Settlement } from '@engine/analysis/repeats'
import { spell } from '@engine/limits'
import { useContext } from 'react'
import { LabelsContext } from './context'
import type { CONTROL_LABELS } from './controls/labels'

export const BOARD_LABELS = {
  board: 'Game of Life board',
  boardHelp:
    'Arrow keys move the cursor, and Space toggles a cell. Enter runs or stops, the full stop steps, plus and minus zoom, and Shift with an arrow pans.',
  dismiss: 'Dismiss',
  cursor: (x: number, y: number, state: number): string =>
    `Cell ${x}, ${y}: ${['dead', 'alive'][state] ?? `state ${state}`}`,
  settled: ({ kind, period, since }: Settlement): string =>
    ({
      extinct: `Died out at generation ${spell(since)}`,
      still: `Still since generation ${spell(since)}`,
      periodic: `Repeating with period ${spell(period)} since generation ${spell(since)}`,
    })[kind],
}

/** Every word that the board and the controls show or speak. Later releases may add more. */
export type Labels = typeof BOARD_LABELS & typeof CONTROL_LABELS

export function useLabels<Defaults extends Partial<Labels>>(defaults: Defaults): Defaults {
  const replaced = Object.entries(useContext(LabelsContext)).filter(
    ([, label]) => label !== undefined,
  )
  return { ...defaults, ...Object.fromEntries(replaced) }
}
