import { COPY_BANDS, PACK } from '../grid/simd'
import {
  add,
  assemble,
  branchIf,
  call,
  countDown,
  get,
  I32,
  i32,
  i32x4,
  loop,
  set,
  simd,
  tee,
  v128,
  when,
  type Code,
  type WasmFunction,
} from '../kernel/wasm'
import { createWiring, type Wiring } from '../kernel/wiring'
import { SELF, WEST } from '../plane/layout'
import { emitSweep } from '../plane/simd'
import { LAST_VECTOR, offsetOf, pick, reachOf, write, type Places } from '../plane/simdTile'
import {
  ODD_BANDS,
  ODD_BITS,
  ODD_BYTES,
  shared,
  simplified,
  type Logic,
  type Turns,
  type Wires,
} from './wires'

const [everyByte, everyLane] = [simd(0x0f), simd(0x11)]

/** A `TileKernel`. A tile's phase is the parity of its generation. */
export const emitTileKernel = (turns: Turns): Uint8Array<ArrayBuffer> =>
  assemble(
    byParity(
      turns.map((logic) => emitSweep((wiring, places) => stepTile(logic, wiring, places))),
      0,
    ),
  )

/** A `GridKernel`. */
export const emitGridKernel = (turns: Turns): Uint8Array<ArrayBuffer> =>
  assemble([...byParity(turns.map(emitStep), 6), COPY_BANDS, PACK])

/** The first functions of a module: one for each turn, and one that chooses by the parity in a parameter. */
function byParity([even, odd]: WasmFunction[], parameter: number): WasmFunction[] {
  const body: WasmFunction['body'] = (_, all) =>
    when(get(all[parameter]), call(1, ...all.map(get)), call(0, ...all.map(get)))
  return [
    { ...even, name: 'even' },
    { ...odd, name: 'odd' },
    { ...even, body },
  ]
}

function constantsOf({ hold, gate }: Wiring, oddColumns: number): Omit<Wires, 'bit' | 'oddRow'> {
  const [never, always, oddColumn] = [0, -1, oddColumns].map((word) =>
    hold(everyLane(i32.const(word))),
  )
  return { never, always, oddColumn, gate: simplified(gate, never, always) }
}

/** Wires up a whole tile's step, and returns the code of its reach. */
function stepTile(logic: Logic, wiring: Wiring, places: Places): Code {
  const { hold, gate } = wiring
  const to = hold(places.to, I32)
  const tileOn = shared((side: number) => hold(places.from(side), I32))
  /** The vectors before the first and after the last each take a lane from the next tile. */
  const rowsOf = shared((side: number, vector: number, plane: number): number => {
    const from = (dy: number): Code =>
      v128.load(get(tileOn(side + dy)), offsetOf(vector & LAST_VECTOR, plane))
    if (vector < 0) return hold(pick(from(-1), from(0), 3, 4, 5, 6))
    return hold(vector > LAST_VECTOR ? pick(from(0), from(1), 1, 2, 3, 4) : from(0))
  })
  const movedIn = shared((dx: number, vector: number, plane: number): number => {
    const own = rowsOf(SELF, vector, plane)
    if (dx === 0) return own
    const other = rowsOf(SELF + Math.sign(dx) * (SELF - WEST), vector, plane)
    const [left, right] = dx < 0 ? [other, own] : [own, other]
    return hold(
      v128.or(
        i32x4.shrU(get(left), i32.const(dx & 31)),
        i32x4.shl(get(right), i32.const(-dx & 31)),
      ),
    )
  })

  const constants = constantsOf(wiring, ODD_BITS)
  const changes = Array.from({ length: LAST_VECTOR + 1 }, (_, vector) => {
    const next = logic({
      ...constants,
      oddRow: vector % 2 ? constants.always : constants.never,
      bit: (dx, dy, plane) => movedIn(dx, vector + dy, plane),
    })
    return write(wiring, to, vector, next)
  })
  const any = changes.reduce((a, b) => gate('or', a, b))
  // A change is seen from two columns away, so it counts for the columns beside it.
  const widen = (wire: number): number =>
    hold(
      [i32x4.shl, i32x4.shrU]
        .map((move) => move(get(wire), i32.const(1)))
        .reduce((a, b) => v128.or(a, b), get(wire)),
    )
  return reachOf(wiring, [changes[0], any, changes[LAST_VECTOR]].map(widen))
}

/** It walks along one line after another, 16 columns at a time. */
const emitStep = (logic: Logic): WasmFunction => ({
  name: 'step',
  parameters: 9,
  body(local, [source, target, width, lines, stride, planeSize, , firstLine, allLines]) {
    const column = local(I32)
    const wiring = createWiring(local)
    const { code, hold } = wiring
    const constants = constantsOf(wiring, ODD_BYTES)
    const ifOdd = (count: number, bands: number): Code =>
      i32.mul(i32.and(get(count), i32.const(1)), i32.const(bands))
    const oddRow = hold(everyByte(i32.xor(ifOdd(allLines, ODD_BANDS), ifOdd(firstLine, 255))))
    const start = code.splice(0)

    const addressOf = (line: number, dy: number, plane: number): Code =>
      [
        get(line),
        i32.mul(get(stride), i32.const(dy)),
        i32.mul(get(planeSize), i32.const(plane)),
        get(column),
      ].reduce((a, b) => i32.add(a, b))
    // Offsets cannot be negative, so a line is read from two columns to the west.
    const lineAt = shared((dy: number, plane: number) =>
      hold(i32.sub(addressOf(source, dy, plane), i32.const(2)), I32),
    )
    const bit = shared((dx: number, dy: number, plane: number) =>
      hold(v128.load(get(lineAt(dy, plane)), dx + 2)),
    )
    const next = logic({ ...constants, oddRow, bit })
    return [
      start,
      loop(
        'lines',
        set(column, i32.const(0)),
        loop(
          'columns',
          code,
          next.map((wire, plane) => v128.store(addressOf(target, 0, plane), get(wire))),
          branchIf(
            'columns',
            i32.ltS(tee(column, i32.add(get(column), i32.const(16))), get(width)),
          ),
        ),
        add(source, get(stride)),
        add(target, get(stride)),
        set(oddRow, v128.xor(get(oddRow), get(constants.always))),
        branchIf('lines', countDown(lines)),
      ),
    ]
  },
})
