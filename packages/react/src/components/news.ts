import type { Settlement } from '@engine/analysis'
import { spell } from '@engine/limits'
import { hasKeyboardCursor } from '../board/core/store/cursor'
import type { BoardState } from '../board/core/store/state'

/** What a board tells a screen reader. */
export const NEWS_LABELS = {
  cursor: (x: number, y: number, state: number): string =>
    `Cell ${x}, ${y}: ${['dead', 'alive'][state] ?? `state ${state}`}`,
  settled: ({ kind, period, since }: Settlement): string =>
    ({
      extinct: `Died out at generation ${spell(since)}`,
      still: `Still since generation ${spell(since)}`,
      periodic: `Repeating with period ${spell(period)} since generation ${spell(since)}`,
    })[kind],
}

/** What to say of a change, if anything: how the board settled, or the keyboard cursor's cell. */
export function newsOf(
  now: BoardState,
  before: BoardState,
  labels: Partial<typeof NEWS_LABELS>,
): string | undefined {
  const { settled, cursor, cellAt, running, generation } = now
  if (settled && settled !== before.settled) return (labels.settled ?? NEWS_LABELS.settled)(settled)
  if (!cursor || !hasKeyboardCursor(now)) return
  const state = cellAt(cursor.x, cursor.y)
  const ran = running && generation !== before.generation
  const isNews = cursor !== before.cursor || (!ran && state !== before.cellAt(cursor.x, cursor.y))
  if (isNews && state !== undefined)
    return (labels.cursor ?? NEWS_LABELS.cursor)(cursor.x, cursor.y, state)
}
