import type { BoardState, EditCause } from 'lifeboard'

/** 'edit' is any deliberate change to the cells, 'run' a frame of a run, and 'view' changes no cell. */
export type Change = 'edit' | 'run' | 'view'

const LOOKS = ['camera', 'colorMode', 'cellSize', 'running'] as const

/** The board setting itself up, or growing with the window, is none of the user's work. */
export const changeOfEdit = (cause: EditCause): Change =>
  cause === 'setup' || cause === 'resize' ? 'view' : 'edit'

/** What, worth saving, happened to one revision of the board. Edits are told by `onEdit`. */
export function changeOfState(before: BoardState, now: BoardState): Change | null {
  if (now.generation !== before.generation) return now.running || now.progress ? 'run' : 'edit'
  return LOOKS.some((key) => now[key] !== before[key]) ? 'view' : null
}
