import type { Rule } from '../../rules/rule'
import { ENTRY_WORDS, masksOf, MEMO_BITS } from '../bytes/memo'

// What emitWindow.ts keeps in memory, in bytes from wherever its module puts it. Pages that are
// never touched take no real memory.

/** The cells of a neighbourhood that the rule looks at, in three rows. */
export const ROW_MASKS = 0
/** The same for a window, in four quads. */
export const QUAD_MASKS = 16
/** The four rows of a window, while it is learnt. */
export const ROWS = 32
/** The rule's answers, as in bytes/memo.ts. */
export const ANSWERS = 64
/** The memo in front of that one. An entry is a window's four quads, and then its centre. */
export const WINDOWS = ANSWERS + ((4 * ENTRY_WORDS) << MEMO_BITS)
export const [WINDOW_BITS, WINDOW_BYTES] = [15, 20]
export const MEMOS_BYTES = WINDOWS + (WINDOW_BYTES << WINDOW_BITS)

/** The words that the memos begin with. A window's corners are the only cells that a rule may ignore. */
export function masksFor(rule: Rule): number[] {
  const [north, middle, south] = masksOf(rule)
  const corners = [north & 0xff, (north >> 16) << 8, (south & 0xff) << 16, (south >> 16) << 24]
  return [north, middle, south, 0, ...corners.map((corner, at) => corner | ~(0xff << (8 * at)))]
}
