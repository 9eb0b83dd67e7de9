import type { Rule } from '../../rules/rule'
import { traitsOf } from '../../rules/traits'

/**
 * A memo of a rule's recent answers. A neighbourhood is three words, each a row of three bytes with
 * the west lowest. Its hash picks one entry, and a new answer replaces whatever was there:
 *
 *     | NW N NE | W C E | SW S SE | the next state |
 *
 * An unused entry looks like the empty neighbourhood, so entry 0, its own, must be learnt first.
 */
export const ENTRY_WORDS = 4
export const MEMO_BITS = 15
/** The hash is the top bits of the three rows, each multiplied by one of these, in an XOR. */
export const MIXERS = [0x9e3779b1 | 0, 0x85ebca6b | 0, 0xc2b2ae35 | 0]

/** Each row is written as a whole word, so there is a byte to spare after the last. */
const rows = new DataView(new ArrayBuffer(10))
const cells = new Uint8Array(rows.buffer, 0, 9)

/** For each row, the cells that the rule looks at. The rest are blanked, so as to share entries. */
export function masksOf(rule: Rule): number[] {
  const masks = [0, 0xff00, 0]
  for (const { x, y } of traitsOf(rule).neighbours) masks[1 + y] |= 0xff << (8 + 8 * x)
  return masks
}

/** Fills in the answer for the neighbourhood in an entry. */
export function learn(rule: Rule, generation: number, memo: Int32Array, entry: number): void {
  for (let row = 0; row < 3; row++) rows.setInt32(3 * row, memo[entry + row], true)
  memo[entry + 3] = rule.next(cells, 4, 3, generation)
}
