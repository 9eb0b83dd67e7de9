import type { Circuit } from '../../rules/life/circuit'
import { connect, ROW_ADDER, type Op } from '../../rules/life/circuitGates'
import { BLOCK_SIZE } from '../kernel/block'
import {
  assemble,
  branchIf,
  get,
  I32,
  i32,
  i32x4,
  loop,
  set,
  simd,
  tee,
  V128,
  v128,
  when,
  type Code,
  type ValueType,
} from '../kernel/wasm'
import {
  ALARM_LIST,
  AROUND,
  AWAKE_LIST,
  AWAKE_SIDES,
  CELLS,
  EAST,
  REACH,
  SELF,
  TILE_PLANE_SIZE,
  VOID,
  WEST,
} from './layout'

type Local = (type: ValueType) => number

const LANES = 4
const VECTORS = BLOCK_SIZE / LANES

const [splat, differs, topBits] = [simd(0x11), simd(0x38), simd(0xa4)]
const ZERO = splat(i32.const(0))
/** Picks four of the eight lanes of two vectors. */
const pick = (a: Code, b: Code, lanes: number[]): Code =>
  v128.shuffle(
    a,
    b,
    lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)),
  )

// Slots and offsets count words, and WebAssembly counts bytes.
const inBytes = (words: Code): Code => i32.shl(words, i32.const(2))
const load = (slot: Code, word: number): Code => i32.load(inBytes(slot), 4 * word)
const store = (slot: Code, word: number, value: Code): Code =>
  i32.store(inBytes(slot), value, 4 * word)

/** A `TileKernel` with the circuit's gates as its instructions, on four rows at a time. */
export const emitKernel = (circuit: Circuit): Uint8Array<ArrayBuffer> =>
  assemble([
    { name: 'sweep', parameters: 1, body: (local, [phase]) => emitSweep(circuit, local, phase) },
  ])

function emitSweep(circuit: Circuit, local: Local, phase: number): Code {
  const [tile, reach, source, target] = [local(I32), local(I32), local(I32), local(I32)]
  const head = i32.const(VOID)
  const { code, changes } = emitTile(circuit, local, tile, source, target)
  return [
    set(source, i32.mul(get(phase), i32.const(4 * BLOCK_SIZE))),
    set(target, i32.xor(get(source), i32.const(4 * BLOCK_SIZE))),
    set(tile, load(head, AWAKE_LIST)),
    loop(
      code,
      store(get(tile), REACH, tee(reach, reachOf(get(changes)))),
      when(i32.ne(i32.and(get(reach), load(get(tile), AWAKE_SIDES)), get(reach)), [
        store(get(tile), ALARM_LIST, load(head, ALARM_LIST)),
        store(head, ALARM_LIST, get(tile)),
      ]),
      branchIf(0, tee(tile, load(get(tile), AWAKE_LIST))),
    ),
  ]
}

/** As in layout.ts, with its three arguments in the first three lanes. */
const reachOf = (changes: Code): Code =>
  [i32x4.shl(changes, i32.const(31)), differs(changes, ZERO), changes]
    .map((column, index) => i32.shl(topBits(column), i32.const(3 * index)))
    .reduce((a, b) => i32.or(a, b))

/** Steps one tile, with no loop or branch. It leaves the argument of `reachOf` in `changes`. */
function emitTile(
  { gates, outputs }: Circuit,
  local: Local,
  tile: number,
  source: number,
  target: number,
): { code: Code; changes: number } {
  const code: Code[] = []
  const hold = (value: Code, type: ValueType = V128): number => {
    const variable = local(type)
    code.push(set(variable, value))
    return variable
  }
  const gate = (op: Op, a: number, b: number): number => hold(v128[op](get(a), get(b)))
  const offsetOf = (vector: number, plane: number): number =>
    4 * (CELLS + plane * TILE_PLANE_SIZE + vector * LANES)

  /** The present cells of the three tiles above, beside or below, from west to east. */
  const bandAt = (dy: number): number[] =>
    [WEST, SELF, EAST].map((side) =>
      hold(i32.add(inBytes(load(get(tile), AROUND + side + dy)), get(source)), I32),
    )
  const statesIn = (band: number[], vector: number): number[][] =>
    band.map((cells) =>
      outputs.map((_, plane) => hold(v128.load(get(cells), offsetOf(vector, plane)))),
    )
  const aliveIn = (states: number[][]): number[] =>
    states.map((state) => state.reduce((a, b) => gate('andNot', a, b)))
  const addUp = (alive: number[]): number[] => {
    const [before, centre, after] = alive.map(get)
    const [one, last] = [i32.const(1), i32.const(31)]
    const west = hold(v128.or(i32x4.shl(centre, one), i32x4.shrU(before, last)))
    const east = hold(v128.or(i32x4.shrU(centre, one), i32x4.shl(after, last)))
    return connect(ROW_ADDER, [west, alive[1], east], gate)
  }
  /** Four rows in a run of lanes that begins in one band of tiles and ends in the next. */
  const straddle = (
    upper: number[],
    lower: number[],
    vector: number,
    lanes: number[],
  ): number[] => {
    const [first, second] = [upper, lower].map((band) => aliveIn(statesIn(band, vector)))
    return addUp(first.map((cells, side) => hold(pick(get(cells), get(second[side]), lanes))))
  }

  const band = bandAt(0)
  const to = hold(i32.add(inBytes(get(tile)), get(target)), I32)
  /** Stores a vector's next state, and gives the cells that this changes. */
  const write = (vector: number, state: number[]): number =>
    state
      .map((bits, plane) => {
        const changed = hold(v128.xor(get(bits), v128.load(get(to), offsetOf(vector, plane))))
        code.push(v128.store(get(to), get(bits), offsetOf(vector, plane)))
        return changed
      })
      .reduce((a, b) => gate('or', a, b))

  let above = straddle(bandAt(-1), band, VECTORS - 1, [3, 4, 5, 6])
  let states = statesIn(band, 0)
  let middle = addUp(aliveIn(states))
  let any = hold(ZERO)
  const changed: number[] = []
  for (let vector = 0; vector < VECTORS; vector++) {
    const state = outputs.length > 1 ? states[1] : []
    const below =
      vector < VECTORS - 1
        ? addUp(aliveIn((states = statesIn(band, vector + 1))))
        : straddle(band, bandAt(1), 0, [1, 2, 3, 4])
    const wires = connect(gates, [...above, ...middle, ...below, ...state], gate)
    changed.push(
      write(
        vector,
        outputs.map((wire) => wires[wire]),
      ),
    )
    code.push(set(any, v128.or(get(any), get(changed[vector]))))
    ;[above, middle] = [middle, below]
  }

  for (const lanes of [
    [2, 3, 0, 1],
    [1, 0, 3, 2],
  ])
    any = gate('or', any, hold(pick(get(any), get(any), lanes)))
  const topAndAny = pick(get(changed[0]), get(any), [0, 4, 1, 5])
  const bottom = pick(get(changed[VECTORS - 1]), ZERO, [3, 4, 5, 6])
  return { code, changes: hold(pick(topAndAny, bottom, [0, 1, 4, 5])) }
}
