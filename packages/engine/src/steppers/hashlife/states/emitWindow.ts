import { ENTRY_WORDS, MEMO_BITS, MIXERS } from '../../bytes/memo'
import {
  call,
  get,
  i32,
  I32,
  I64,
  set,
  v128,
  when,
  type Code,
  type WasmFunction,
} from '../../kernel/wasm'
import { forEach, pairs, several, storeByte, type Local } from '../compiled/instructions'
import {
  LEAF,
  LEARN,
  LEARN_WINDOW,
  MEMO,
  VARIABLES,
  WINDOW_BITS,
  WINDOW_BYTES,
  WINDOWS,
  ZERO,
} from '../compiled/layout'
import { LEAF_SIZE } from './convert'

// A quad is 2×2 cells in one word. Four quads are a window, which decides its centre, another quad:
//
//     a a b b
//     a a b b   ──►   e e
//     c c d d         e e
//     c c d d

export const QUAD_BYTES = 4
export const QUAD_ROW_BYTES = QUAD_BYTES * LEAF_SIZE
/** The fields of an entry. An unused one says that the empty window stays empty, which is true. */
const [TOP, BOTTOM, CENTRE] = [WINDOWS, WINDOWS + 8, WINDOWS + 16]
/** Where each cell of a window is among its quads, in reading order. */
const READING_ORDER = [0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15]
const ROW_BYTES = 4
const ENTRY_BYTES = 4 * ENTRY_WORDS

/** After `start`, `step` replaces the quad at an address with the centre of the window that it begins. */
export function windowMemo(local: Local): { start: Code; step(row: Code, offset: number): Code } {
  const [top, bottom, ...mixers] = several(4, local, I64)
  const entry = local(I32)
  const hash = pairs.add(
    pairs.mul(get(top), get(mixers[0])),
    pairs.mul(get(bottom), get(mixers[1])),
  )
  const isKnown = pairs.isZero(
    pairs.or(
      pairs.xor(get(top), pairs.load(get(entry), TOP)),
      pairs.xor(get(bottom), pairs.load(get(entry), BOTTOM)),
    ),
  )
  return {
    start: mixers.map((mixer, index) =>
      set(mixer, pairs.load(ZERO, 4 * VARIABLES.mixers + 8 * index)),
    ),
    step: (row, offset) => [
      set(top, pairs.load(row, offset)),
      set(bottom, pairs.load(row, offset + QUAD_ROW_BYTES)),
      set(entry, i32.mul(pairs.topBits(hash, WINDOW_BITS), i32.const(WINDOW_BYTES))),
      when(
        isKnown,
        i32.store(row, i32.load(get(entry), CENTRE), offset),
        call(LEARN_WINDOW, i32.add(row, i32.const(offset)), get(entry)),
      ),
    ],
  }
}

/** Steps a window that its entry does not hold, a cell at a time, through the memo of the rule. */
export const learnWindow: WasmFunction = {
  name: 'learnWindow',
  parameters: 2,
  body(local, [quad, window]) {
    const [cell, at, entry, ...rows] = several(6, local, I32)
    const quads = v128.load(get(window), TOP)

    const hash = rows
      .map((row, y) => i32.mul(get(row), i32.const(MIXERS[y])))
      .reduce((a, b) => i32.xor(a, b))
    const isNew = rows
      .map((row, y) => i32.xor(get(row), i32.load(get(entry), MEMO + 4 * y)))
      .reduce((a, b) => i32.or(a, b))
    // Asking the rule is slow, so here a hash picks two entries, and a new answer pushes out the older.
    const otherEntry = i32.xor(get(entry), i32.const(ENTRY_BYTES))
    const learn = [
      v128.store(get(entry), v128.load(otherEntry, MEMO), MEMO),
      set(entry, otherEntry),
      rows.map((row, y) => i32.store(get(entry), get(row), MEMO + 4 * y)),
      call(LEARN, get(entry)),
    ]
    const stepCell = [
      // The four neighbourhoods begin at bytes 0, 1, 4 and 5.
      set(at, i32.add(get(cell), i32.and(get(cell), i32.const(2)))),
      rows.map((row, y) => {
        const mask = i32.load(ZERO, 4 * (VARIABLES.masks + y))
        return set(row, i32.and(i32.load(get(at), LEAF + ROW_BYTES * y), mask))
      }),
      set(entry, i32.mul(i32.shrU(hash, i32.const(33 - MEMO_BITS)), i32.const(2 * ENTRY_BYTES))),
      when(isNew, [set(entry, otherEntry), when(isNew, learn)]),
      storeByte(i32.add(get(window), get(cell)), i32.load(get(entry), MEMO + 12), CENTRE),
    ]
    return [
      [TOP, BOTTOM].map((half, y) =>
        pairs.store(get(window), pairs.load(get(quad), QUAD_ROW_BYTES * y), half),
      ),
      v128.store(ZERO, v128.shuffle(quads, quads, READING_ORDER), LEAF),
      forEach(cell, ZERO, i32.const(4), 1, stepCell),
      i32.store(get(quad), i32.load(get(window), CENTRE)),
    ]
  },
}
