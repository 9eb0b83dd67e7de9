import { ENTRY_WORDS, MEMO_BITS, MIXERS } from '../../bytes/memo'
import {
  add,
  branch,
  branchIf,
  call,
  get,
  i32,
  I32,
  loop,
  set,
  v128,
  when,
  type Code,
  type WasmFunction,
} from '../../kernel/wasm'
import { lanes, several, storeByte } from '../compiled/instructions'
import {
  CELLS,
  field,
  FIND_LEAF,
  LEAF,
  LEARN,
  MEMO,
  VARIABLES,
  vectorOf,
  ZERO,
} from '../compiled/layout'
import { NW, SW } from '../nodeStore'
import { LEAF_SIZE } from './convert'

const ROW_BYTES = 2 * LEAF_SIZE
const ENTRY_BYTES = 4 * ENTRY_WORDS

/**
 * The base case, on 8×8 bytes. Only the cells within reach of the centre matter. Each generation
 * loses a ring of them, and what is left moves to the corner where they began.
 */
export const stepLeaves: WasmFunction = {
  name: 'stepLeaves',
  parameters: 2,
  result: I32,
  body(local, [node, generations]) {
    const [corner, side, at, rowEnd, entry, ...rows] = several(8, local, I32)
    const copyIn = [NW, SW].map((west) => {
      const [left, right] = [west, west + 1].map((quarter) => vectorOf(field(get(node), quarter)))
      return [0, 2].map((y) =>
        v128.store(
          ZERO,
          lanes.pick(left, right, [y, 4 + y, y + 1, 5 + y]),
          CELLS + ROW_BYTES * (2 * west + y),
        ),
      )
    })
    const diagonally = (cells: Code): Code => i32.mul(cells, i32.const(ROW_BYTES + 1))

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
      rows.map((row, y) => {
        const mask = i32.load(ZERO, 4 * (VARIABLES.masks + y))
        return set(row, i32.and(i32.load(get(at), CELLS + ROW_BYTES * y), mask))
      }),
      set(entry, i32.mul(i32.shrU(hash, i32.const(33 - MEMO_BITS)), i32.const(2 * ENTRY_BYTES))),
      when(isNew, [set(entry, otherEntry), when(isNew, learn)]),
      storeByte(get(at), i32.load(get(entry), MEMO + 12), CELLS),
    ]
    const stepAll = loop(
      'rows',
      set(rowEnd, i32.add(get(at), get(side))),
      loop(
        'cells',
        stepCell,
        add(at, i32.const(1)),
        branchIf('cells', i32.ltU(get(at), get(rowEnd))),
      ),
      add(at, i32.sub(i32.const(ROW_BYTES), get(side))),
      branchIf(
        'rows',
        i32.ltU(i32.sub(get(at), get(corner)), i32.mul(get(side), i32.const(ROW_BYTES))),
      ),
    )
    const leaf = [0, 1, 2, 3].map((y) => i32.load(get(corner), CELLS + ROW_BYTES * y))

    return [
      copyIn,
      set(corner, diagonally(i32.sub(i32.const(LEAF_SIZE / 2), get(generations)))),
      set(side, i32.add(i32.const(LEAF_SIZE), i32.shl(get(generations), i32.const(1)))),
      loop(
        'generations',
        when(i32.ne(get(side), i32.const(LEAF_SIZE)), [
          add(side, i32.const(-2)),
          set(at, get(corner)),
          stepAll,
          branch('generations'),
        ]),
      ),
      v128.store(ZERO, lanes.of(leaf), LEAF),
      call(FIND_LEAF, i32.const(LEAF)),
    ]
  },
}
