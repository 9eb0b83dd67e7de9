import { unwrapPattern } from '@engine/pattern'
import { samePattern } from '../document/document'
import type { BoardOptions } from '../options/options'
import { optionsWith, type Effect } from '../options/table'

/** Whether any option with one of these effects differs. */
export const differ = (a: BoardOptions, b: BoardOptions, ...effects: Effect[]): boolean =>
  optionsWith(...effects).some((name) => !sameValue(a[name], b[name]))

const sameValue = (a: unknown, b: unknown): boolean =>
  Object.is(a, b) || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b))

/** Whether two sets of options give the same starting cells. */
export const sameStartOptions = (a: BoardOptions, b: BoardOptions): boolean =>
  sameValue(a.cells, b.cells) && samePatternOption(a, b)

/** Compares by content, because an inline `parsePattern(text)` is a new object on every render. */
export function samePatternOption(a: BoardOptions, b: BoardOptions): boolean {
  if (a.pattern === b.pattern) return a.pattern !== undefined || sameValue(a.soup, b.soup)
  if (typeof a.pattern !== 'object' || typeof b.pattern !== 'object') return false
  try {
    return samePattern(unwrapPattern(a.pattern), unwrapPattern(b.pattern))
  } catch {
    // Two objects that are not patterns count as the same, or an inline one would fail on every render.
    return !a.pattern?.cells && !b.pattern?.cells
  }
}
