import type { BoardState, EditCause } from 'lifeboard'

/**
 * What a save is for, from least to most. A 'view' changes the looks, a frame of a 'run' and a 'move'
 * the generation, and an 'edit' the drawing.
 */
const CHANGES = ['view', 'run', 'move', 'edit'] as const
export type Change = (typeof CHANGES)[number]

const LOOKS = ['camera', 'colorMode', 'cellSize', 'running'] as const

export const greater = (a: Change, b: Change = 'view'): Change =>
  CHANGES.indexOf(a) > CHANGES.indexOf(b) ? a : b

/** Whether the user changed the board that was there, and did not replace it. */
export const isByHand = (cause: EditCause): boolean => ['cells', 'rule', 'grid'].includes(cause)

/** Whether the board set itself up, or followed the window. */
export const isUnasked = (cause: EditCause): boolean => cause === 'setup' || cause === 'resize'

/** What, worth saving, happened within one revision of the board. Edits are told by `onEdit`. */
export function changeOfState(before: BoardState, now: BoardState): Change | null {
  if (now.revision !== before.revision) return null
  if (now.generation !== before.generation) return now.running || now.progress ? 'run' : 'move'
  return LOOKS.some((key) => now[key] !== before[key]) ? 'view' : null
}
