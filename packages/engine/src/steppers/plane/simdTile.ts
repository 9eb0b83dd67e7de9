import type { Circuit } from '../../rules/life/circuit'
import { connect, ROW_ADDER } from '../../rules/life/circuitGates'
import { BLOCK_SIZE } from '../kernel/block'
import { get, I32, i32, i32x4, simd, v128, type Code } from '../kernel/wasm'
import type { Wiring } from '../kernel/wiring'
import { CELLS, EAST, SELF, TILE_PLANE_SIZE, WEST } from './layout'

const LANES = 4
export const LAST_VECTOR = BLOCK_SIZE / LANES - 1

const [everyLane, differs, topBits] = [simd(0x11), simd(0x38), simd(0xa4)]
const ZERO = everyLane(i32.const(0))

/** Picks four of the eight lanes of two vectors. */
export function pick(a: Code, b: Code, ...lanes: number[]): Code {
  const bytes = lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte))
  return v128.shuffle(a, b, bytes)
}

export const offsetOf = (vector: number, plane: number): number =>
  4 * (CELLS + plane * TILE_PLANE_SIZE + vector * LANES)

/** Addresses to which `offsetOf` is added: of the present phase on a side, and of the tile's next. */
export interface Places {
  from(side: number): Code
  readonly to: Code
}

/** A vector of four rows: the wires of its adder, and under Generations the bits of its state. */
interface Rows {
  readonly sums: number[]
  readonly state: number[]
}

/** Wires up a whole tile's step, with no loop or branch, and returns the code of its reach. */
export function stepTile({ gates, outputs }: Circuit, wiring: Wiring, places: Places): Code {
  const { hold, gate } = wiring
  const to = hold(places.to, I32)
  /** Three tiles, from west to east. */
  const bandAt = (dy: number): number[] =>
    [WEST, SELF, EAST].map((side) => hold(places.from(side + dy), I32))
  const band = bandAt(0)

  const statesIn = (tiles: number[], vector: number): number[][] =>
    tiles.map((tile) =>
      outputs.map((_, plane) => hold(v128.load(get(tile), offsetOf(vector, plane)))),
    )
  const aliveIn = (states: number[][]): number[] =>
    states.map((state) => state.reduce((a, b) => gate('andNot', a, b)))

  const read = (vector: number): Rows => {
    const states = statesIn(band, vector)
    return { sums: addUp(wiring, aliveIn(states)), state: outputs.length > 1 ? states[1] : [] }
  }
  /** The rows above the first vector, or below the last: three of one band and one of the other. */
  const straddle = (upper: number[], lower: number[], vector: number, lanes: number[]): Rows => {
    const [first, second] = [upper, lower].map((tiles) => aliveIn(statesIn(tiles, vector)))
    const alive = first.map((cells, side) => hold(pick(get(cells), get(second[side]), ...lanes)))
    return { sums: addUp(wiring, alive), state: [] }
  }

  const changes: number[] = []
  let above = straddle(bandAt(-1), band, LAST_VECTOR, [3, 4, 5, 6])
  let middle = read(0)
  for (let vector = 0; vector <= LAST_VECTOR; vector++) {
    const below =
      vector < LAST_VECTOR ? read(vector + 1) : straddle(band, bandAt(1), 0, [1, 2, 3, 4])
    const inputs = [...above.sums, ...middle.sums, ...below.sums, ...middle.state]
    const wires = connect(gates, inputs, gate)
    changes.push(
      write(
        wiring,
        to,
        vector,
        outputs.map((output) => wires[output]),
      ),
    )
    above = middle
    middle = below
  }
  return reachOf(wiring, changes)
}

/** Stores each bit of the next state of a vector, and gives the cells that this changes. */
export function write(
  { code, hold, gate }: Wiring,
  to: number,
  vector: number,
  next: number[],
): number {
  const changes = next.map((wire, plane) => {
    const [bits, offset] = [get(wire), offsetOf(vector, plane)]
    const changed = hold(v128.xor(bits, v128.load(get(to), offset)))
    code.push(v128.store(get(to), bits, offset))
    return changed
  })
  return changes.reduce((a, b) => gate('or', a, b))
}

/** The row adder's wires, from the live cells of a tile and those on either side of it. */
function addUp({ hold, gate }: Wiring, alive: number[]): number[] {
  const [before, centre, after] = alive.map(get)
  const [one, last] = [i32.const(1), i32.const(31)]
  const west = hold(v128.or(i32x4.shl(centre, one), i32x4.shrU(before, last)))
  const east = hold(v128.or(i32x4.shrU(centre, one), i32x4.shl(after, last)))
  return connect(ROW_ADDER, [west, alive[1], east], gate)
}

/** As in layout.ts, with the top row, any row and the bottom row in a lane each. */
export function reachOf({ hold, gate }: Wiring, changes: number[]): Code {
  const quarters = get(changes.reduce((a, b) => gate('or', a, b)))
  const halves = get(hold(v128.or(quarters, pick(quarters, quarters, 2, 3, 0, 1))))
  const any = v128.or(halves, pick(halves, halves, 1, 0, 3, 2))
  const topAndAny = pick(get(changes[0]), any, 0, 4, 1, 5)
  const bottom = pick(get(changes[changes.length - 1]), ZERO, 3, 4, 5, 6)
  const rows = get(hold(pick(topAndAny, bottom, 0, 1, 4, 5)))
  return [i32x4.shl(rows, i32.const(31)), differs(rows, ZERO), rows]
    .map((column, index) => i32.shl(topBits(column), i32.const(3 * index)))
    .reduce((a, b) => i32.or(a, b))
}
