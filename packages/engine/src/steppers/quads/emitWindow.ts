import { ENTRY_WORDS, MEMO_BITS, MIXERS } from '../bytes/memo'
import { forEach, several, storeByte, type Local } from '../hashlife/compiled/instructions'
import {
  call,
  get,
  i32,
  I32,
  I64,
  loader,
  set,
  v128,
  when,
  type Code,
  type WasmFunction,
} from '../kernel/wasm'
import { i64 } from './i64'
import { ANSWERS, QUAD_MASKS, ROW_MASKS, ROWS, WINDOW_BITS, WINDOW_BYTES, WINDOWS } from './memos'

// A quad is 2×2 cells in one word. Four quads are a window, which decides its centre, another quad:
//
//     a a b b
//     a a b b   ──►   e e
//     c c d d         e e
//     c c d d

export const QUAD_BYTES = 4
/** A window is read as two halves, of two quads each. */
const HALF_BYTES = 2 * QUAD_BYTES
const HALF_MIXERS = [0x85ebca6b9e3779b1n, 0x27d4eb2fc2b2ae35n]
/** In an entry. An unused one says that the empty window stays empty, which is true. */
const CENTRE = 2 * HALF_BYTES
const ANSWER_BYTES = 4 * ENTRY_WORDS
const ZERO = i32.const(0)
const loadTwoCells = loader(0x2f)

/** Where a module has the memos, and its numbers for the rule's `learn` and for `learnWindow`. */
export interface Host {
  readonly memos: number
  readonly learn: number
  readonly learnWindow: number
}

/** After `start`, `centreOf` steps the window whose first quad is at an address. */
export function windowMemo(
  local: Local,
  { memos, learnWindow }: Host,
  rowBytes: number,
): { start: Code; centreOf(address: Code, offset?: number): Code } {
  const [halves, masks] = [several(2, local, I64), several(2, local, I64)]
  const entry = local(I32)
  const fieldOf = (y: number): number => memos + WINDOWS + HALF_BYTES * y
  const hash = i64.add(...halves.map((half, y) => i64.mul(get(half), i64.const(HALF_MIXERS[y]))))
  const isKnown = i64.isZero(
    i64.or(...halves.map((half, y) => i64.xor(get(half), i64.load(get(entry), fieldOf(y))))),
  )
  const learn = [
    halves.map((half, y) => i64.store(get(entry), get(half), fieldOf(y))),
    call(learnWindow, get(entry)),
  ]
  return {
    start: masks.map((mask, y) => set(mask, i64.load(ZERO, memos + QUAD_MASKS + HALF_BYTES * y))),
    centreOf: (address, offset = 0) => [
      halves.map((half, y) =>
        set(half, i64.and(i64.load(address, offset + rowBytes * y), get(masks[y]))),
      ),
      set(entry, i32.mul(i64.topBits(hash, WINDOW_BITS), i32.const(WINDOW_BYTES))),
      when(isKnown, [], learn),
      i32.load(get(entry), memos + WINDOWS + CENTRE),
    ],
  }
}

/** Works out the centre of an entry's window, a cell at a time, through the memo of the rule. */
export const learnWindow = ({ memos, learn }: Host): WasmFunction => ({
  name: 'learnWindow',
  parameters: 1,
  body(local, [window]) {
    const [cell, answer, ...rows] = several(5, local, I32)
    const [windows, answers] = [memos + WINDOWS, memos + ANSWERS]

    const writeRows = [0, 2, HALF_BYTES, HALF_BYTES + 2].map((at, y) => {
      const [west, east] = [0, QUAD_BYTES].map((x) => loadTwoCells(get(window), windows + at + x))
      return i32.store(ZERO, i32.or(west, i32.shl(east, i32.const(16))), memos + ROWS + 4 * y)
    })
    // A cell's number has its column in bit 0, and its row in bit 1.
    const bitOfCell = (bit: number, factor: number): Code =>
      i32.mul(i32.and(get(cell), i32.const(1 << bit)), i32.const(factor >> bit))
    const readNeighbourhood = rows.map((row, y) => {
      const cells = i32.shrU(i32.load(bitOfCell(1, 4), memos + ROWS + 4 * y), bitOfCell(0, 8))
      return set(row, i32.and(cells, i32.load(ZERO, memos + ROW_MASKS + 4 * y)))
    })

    const hash = rows
      .map((row, y) => i32.mul(get(row), i32.const(MIXERS[y])))
      .reduce((a, b) => i32.xor(a, b))
    const isNew = rows
      .map((row, y) => i32.xor(get(row), i32.load(get(answer), answers + 4 * y)))
      .reduce((a, b) => i32.or(a, b))
    // Asking the rule is slow, so here a hash picks two entries, and a new answer pushes out the older.
    const other = i32.xor(get(answer), i32.const(ANSWER_BYTES))
    const ask = [
      v128.store(get(answer), v128.load(other, answers), answers),
      set(answer, other),
      rows.map((row, y) => i32.store(get(answer), get(row), answers + 4 * y)),
      call(learn, i32.add(get(answer), i32.const(answers))),
    ]
    const stepCell = [
      readNeighbourhood,
      set(answer, i32.mul(i32.shrU(hash, i32.const(33 - MEMO_BITS)), i32.const(2 * ANSWER_BYTES))),
      set(answer, i32.add(get(answer), i32.mul(i32.ne(isNew, ZERO), i32.const(ANSWER_BYTES)))),
      when(isNew, ask),
      storeByte(
        i32.add(get(window), get(cell)),
        i32.load(get(answer), answers + 12),
        windows + CENTRE,
      ),
    ]
    return [writeRows, forEach(cell, ZERO, i32.const(4), 1, stepCell)]
  },
})
