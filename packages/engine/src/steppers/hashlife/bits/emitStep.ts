import type { Circuit } from '../../../rules/life/circuit'
import { connect, ROW_ADDER } from '../../../rules/life/circuitGates'
import {
  add,
  branch,
  branchIf,
  call,
  get,
  i32,
  I32,
  i64x2,
  loop,
  set,
  v128,
  V128,
  when,
  type Code,
  type WasmFunction,
} from '../../kernel/wasm'
import { createWiring } from '../../kernel/wiring'
import { lanes, several, type Local } from '../compiled/instructions'
import { CELLS, field, FIND_LEAF, LEAF, recordOf, RECORDS, ZERO } from '../compiled/layout'
import { NW, SW } from '../nodeStore'
import { LEAF_SIZE } from './convert'

const ROW_BYTES = 8
const LEAF_VECTORS = [0, 1, 2, 3, 4, 5, 6, 7]

/**
 * The base case, on 64 rows of 64 bits. Only the rows within reach of the centre matter. Each
 * generation loses one at the top and the bottom, and what is left moves up to where they began.
 * The sides go wrong at a cell a generation too.
 */
export const stepLeaves = (circuit: Circuit): WasmFunction => ({
  name: 'stepLeaves',
  parameters: 2,
  result: I32,
  body(local, [node, generations]) {
    const [top, end, west, east] = several(4, local, I32)
    const [left, right] = [local(V128), local(V128)]
    const rowsFrom = (first: number, count: Code): Code =>
      i32.add(i32.const(first * ROW_BYTES), i32.mul(count, i32.const(ROW_BYTES)))

    const copyIn = [NW, SW].map((quarter, half) => [
      set(west, recordOf(field(get(node), quarter))),
      set(east, recordOf(field(get(node), quarter + 1))),
      LEAF_VECTORS.map((index) => [
        set(left, v128.load(get(west), RECORDS + 16 * index)),
        set(right, v128.load(get(east), RECORDS + 16 * index)),
        [0, 2].map((y) =>
          v128.store(
            ZERO,
            lanes.pick(get(left), get(right), [y, 4 + y, y + 1, 5 + y]),
            CELLS + ROW_BYTES * (LEAF_SIZE * half + 4 * index + y),
          ),
        ),
      ]),
    ])
    const middleColumns = (y: number): Code =>
      i64x2.shrU(v128.load(get(top), CELLS + ROW_BYTES * y), i32.const(LEAF_SIZE / 2))
    const copyOut = LEAF_VECTORS.map((index) =>
      v128.store(
        ZERO,
        lanes.pick(middleColumns(4 * index), middleColumns(4 * index + 2), [0, 2, 4, 6]),
        LEAF + 16 * index,
      ),
    )

    return [
      copyIn,
      set(top, rowsFrom(LEAF_SIZE / 2, i32.sub(ZERO, get(generations)))),
      set(end, rowsFrom((3 * LEAF_SIZE) / 2, get(generations))),
      loop(
        'generations',
        when(i32.ne(i32.sub(get(end), get(top)), i32.const(LEAF_SIZE * ROW_BYTES)), [
          add(end, i32.const(-2 * ROW_BYTES)),
          stepRows(circuit, local, top, end),
          branch('generations'),
        ]),
      ),
      copyOut,
      call(FIND_LEAF, i32.const(LEAF)),
    ]
  },
})

/**
 * A vector holds two rows. It is added up once, and serves first as `below`, then as `above`:
 *
 *     above   | row 0 | row 1 |
 *     middle          | row 1 | row 2 |            whose next generation is stored over `above`
 *     below                   | row 2 | row 3 |
 */
function stepRows({ gates, outputs }: Circuit, local: Local, top: number, end: number): Code {
  const at = local(I32)
  const { code, hold, gate } = createWiring(local)
  const addUp = (y: number): number[] => {
    const rows = hold(v128.load(get(at), CELLS + ROW_BYTES * y))
    const [west, east] = [i64x2.shl, i64x2.shrU].map((shift) =>
      hold(shift(get(rows), i32.const(1))),
    )
    return connect(ROW_ADDER, [west, rows, east], gate)
  }

  const above = addUp(0)
  const firstRows = code.splice(0)
  const below = addUp(2)
  const middle = above.map((wire, index) =>
    hold(lanes.pick(get(wire), get(below[index]), [2, 3, 4, 5])),
  )
  const next = connect(gates, [...above, ...middle, ...below], gate)[outputs[0]]

  return [
    set(at, get(top)),
    firstRows,
    loop(
      'rows',
      code,
      v128.store(get(at), get(next), CELLS),
      above.map((wire, index) => set(wire, get(below[index]))),
      add(at, i32.const(2 * ROW_BYTES)),
      branchIf('rows', i32.ltU(get(at), get(end))),
    ),
  ]
}
