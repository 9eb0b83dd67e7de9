import type { BoardState } from 'lifeboard'

/** 'edit' is any deliberate change to the cells, 'run' a frame of a run, and 'view' changes no cell. */
export type Change = 'edit' | 'run' | 'view'

/** What, worth saving, happened between two states. */
export function changeBetween(before: BoardState, now: BoardState): Change | null {
  if (grewWithWindow(before, now)) return 'view'
  const moved = now.generation !== before.generation
  const sameRun = now.about === before.about && now.timeline.start === before.timeline.start
  if (moved && sameRun && (now.running || now.progress)) return 'run'
  if (moved || now.timeline !== before.timeline) return 'edit'
  const looks = ['camera', 'colorMode', 'cellSize', 'fills', 'running'] as const
  return looks.some((key) => now[key] !== before[key]) ? 'view' : null
}

const grewWithWindow = (before: BoardState, now: BoardState): boolean =>
  now.fills &&
  (['fills', 'cellSize', 'topology', 'population'] as const).every(
    (key) => now[key] === before[key],
  ) &&
  (now.grid?.columns !== before.grid?.columns || now.grid?.rows !== before.grid?.rows)
