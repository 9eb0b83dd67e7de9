import {
  add,
  call,
  get,
  i32,
  I32,
  instruction,
  set,
  v128,
  when,
  type Code,
  type WasmFunction,
} from '../kernel/wasm'
import { BATCH, decideRow, sweep, vectors, wholeBatches, type Shortcuts } from './decide'
import {
  bytesToShorts,
  everyByte,
  i16x8,
  i8x16,
  LANES,
  repeatEnd,
  shiftUp,
  shortsToInts,
  VECTOR_BYTES,
  type Lanes,
} from './lanes'
import type { Method } from './method'
import type { Plan } from './plan'

const COLUMN_BYTES = 2

/**
 * Counts a full square with a single row of sums, which stays in the cache at any range. It holds
 * the live cells of each column within reach of the row in hand. Its scratch memory is:
 *
 *     | a row of dead cells | the sums of the columns |
 */
export const byColumns = ({ laneBits }: Plan, shortcuts: Shortcuts): Method => ({
  key: `columns ${laneBits} ${shortcuts.single} ${shortcuts.twoStates}`,
  emit: () => [slideDown(shortcuts), slideAcross(LANES[laneBits], shortcuts), stepRows],
  scratch: (span) => ({ zeros: span + span * COLUMN_BYTES, more: BATCH * COLUMN_BYTES }),
  run(stages, { window, wraps, stride, rows, width, reach, result, zerosEnd, listsOf }) {
    const span = wholeBatches(width + 2 * reach)
    const columns = zerosEnd - span * COLUMN_BYTES
    const margin = wraps ? 0 : reach
    stages.stepRows(
      window,
      stride,
      rows,
      width,
      reach,
      margin,
      columns - span,
      columns,
      result,
      wraps ? stride : width,
      listsOf(0),
    )
  },
})

const [SLIDE_DOWN, SLIDE_ACROSS] = [0, 1]
const remainder = instruction(0x70)
const copy = instruction(0xfc, 0x0a, 0, 0)

/** A window with no margin is a torus. Its rows are taken round and round, and its columns copied. */
const stepRows: WasmFunction = {
  name: 'stepRows',
  parameters: 11,
  body(local, parameters) {
    const [window, stride, rows, width, reach, margin, dead, columns, result, resultStride, lists] =
      parameters.map(get)
    // A row enters the sums at each turn. Results begin once the first has all its neighbours.
    const [turn, turns, leaving] = [local(I32), local(I32), local(I32)]
    const sum = (...terms: Code[]): Code => terms.reduce((a, b) => i32.add(a, b))
    const twice = (value: Code): Code => i32.add(value, value)
    const column = (...terms: Code[]): Code => sum(columns, twice(sum(i32.const(0), ...terms)))
    /** The row that entered so many turns ago. */
    const rowOf = (ago: Code): Code => {
      const row = i32.sub(sum(get(turn), margin, rows), sum(reach, ago))
      return sum(window, i32.mul(remainder(row, rows), stride))
    }
    const [entering, cells] = [rowOf(i32.const(0)), sum(rowOf(reach), margin)]
    const wrapColumns = [
      copy(column(), column(width), twice(reach)),
      copy(column(reach, width), column(reach), twice(reach)),
    ]
    const [behind, ahead] = [column(i32.const(-1)), column(reach, reach)]
    const out = sum(result, i32.mul(i32.sub(get(turn), twice(reach)), resultStride))
    return [
      set(turns, sum(rows, twice(i32.sub(reach, margin)))),
      set(leaving, dead),
      sweep(
        turn,
        turns,
        1,
        call(
          SLIDE_DOWN,
          entering,
          sum(entering, stride),
          get(leaving),
          column(i32.sub(reach, margin)),
        ),
        when(
          i32.ltU(get(turn), twice(reach)),
          [],
          [
            when(i32.eqz(margin), wrapColumns),
            call(SLIDE_ACROSS, cells, sum(cells, width), out, lists, behind, ahead),
            set(leaving, rowOf(twice(reach))),
          ],
        ),
      ),
    ]
  },
}

/** Takes one row into the sums of the columns, and another out. */
const slideDown = ({ twoStates }: Shortcuts): WasmFunction => ({
  name: 'slideDown',
  parameters: 4,
  body(local, [entering, end, leaving, columns]) {
    const [change] = vectors(local, 1)
    const halves = [0, VECTOR_BYTES].map((half) => {
      const [into, outOf] = [entering, leaving].map((row) => v128.load(get(row), half))
      // A live cell compares as -1.
      const compared = (cells: Code): Code => i8x16.eq(cells, everyByte(1))
      return [
        set(
          change,
          twoStates ? i8x16.sub(into, outOf) : i8x16.sub(compared(outOf), compared(into)),
        ),
        bytesToShorts(get(change)).map((wide, index) => {
          const offset = half * COLUMN_BYTES + index * VECTOR_BYTES
          return v128.store(get(columns), i16x8.add(v128.load(get(columns), offset), wide), offset)
        }),
      ]
    })
    return sweep(
      entering,
      end,
      BATCH,
      halves,
      add(leaving, i32.const(BATCH)),
      add(columns, i32.const(BATCH * COLUMN_BYTES)),
    )
  },
})

/** Steps a row. Each count is the one before, plus the column `ahead`, less the column `behind`. */
const slideAcross = (lanes: Lanes, shortcuts: Shortcuts): WasmFunction => ({
  name: 'slideAcross',
  parameters: 6,
  body(local, parameters) {
    const [behind, ahead] = parameters.slice(4)
    const [carry, changes] = vectors(local, 2)
    const at = local(I32)
    const ints = LANES[32]

    // The count before the first is the sum of all the columns before `ahead`. Zeros precede them.
    const start = [
      set(
        at,
        i32.sub(
          get(behind),
          i32.and(i32.sub(get(behind), get(ahead)), i32.const(VECTOR_BYTES - 1)),
        ),
      ),
      sweep(
        at,
        ahead,
        VECTOR_BYTES,
        set(carry, ints.add(get(carry), i16x8.addPairs(v128.load(get(at))))),
      ),
      [4, 8].map((places) => set(carry, ints.add(get(carry), shiftUp(get(carry), places)))),
      set(carry, repeatEnd(lanes === ints ? get(carry) : shiftUp(get(carry), 2), lanes.bytes)),
    ]
    const widen = lanes === ints ? shortsToInts : (shorts: Code) => [shorts]
    const eightColumns = (counts: number[], offset: number): Code => [
      set(changes, i16x8.sub(v128.load(get(ahead), offset), v128.load(get(behind), offset))),
      [2, 4, 8].map((places) =>
        set(changes, i16x8.add(get(changes), shiftUp(get(changes), places))),
      ),
      widen(get(changes)).map((change, index) => set(counts[index], lanes.add(change, get(carry)))),
      set(carry, repeatEnd(get(counts[counts.length - 1]), lanes.bytes)),
    ]
    const each = lanes.bytes / COLUMN_BYTES
    return [
      start,
      decideRow(
        lanes,
        local,
        parameters,
        (counts) => [
          [0, 1, 2, 3].map((part) =>
            eightColumns(counts.slice(part * each, (part + 1) * each), part * VECTOR_BYTES),
          ),
          [behind, ahead].map((column) => add(column, i32.const(BATCH * COLUMN_BYTES))),
        ],
        shortcuts,
      ),
    ]
  },
})
