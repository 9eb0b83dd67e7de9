import type { Circuit } from '../../rules/life/circuit'
import { connect, ROW_ADDER, type Op } from '../../rules/life/circuitGates'
import { emitWriteSides } from './sides'
import {
  add,
  assemble,
  block,
  branch,
  countDown,
  toBytes,
  branchIf,
  get,
  I32,
  i32,
  i32x4,
  i64x2,
  loop,
  set,
  V128,
  v128,
  type Code,
  type WasmFunction,
} from './wasm'
import { emitCopier } from './windows'

/**
 * The sums change registers once a turn of the loop, so a turn does several rows of tiles. Boards
 * gain nothing by that, and older browsers compile only 4 kB on the main thread.
 */
const ROWS_PER_TURN = { step: 1, stepLanes: 3 }

/** The bytes of a module with the circuit's gates as its instructions, on 128 cells at a time. */
export const emitKernel = (circuit: Circuit): Uint8Array<ArrayBuffer> =>
  assemble([
    emitStep(circuit, 'step'),
    emitStep(circuit, 'stepLanes'),
    emitWriteSides(),
    ...emitCopier(),
  ])

/** It walks down one strip of the rectangle after another, with three rows' sums in registers. */
const emitStep = ({ gates, outputs }: Circuit, name: 'step' | 'stepLanes'): WasmFunction => ({
  name,
  parameters: 6,
  body(local, [source, target, width, rows, stride, planeSize]) {
    const [from, to, rowsLeft] = [local(I32), local(I32), local(I32)]
    const lines: Code[] = []
    /** Computes a vector, and names the local that holds it. */
    const hold = (value: Code): number => {
      const vector = local(V128)
      lines.push(set(vector, value))
      return vector
    }
    const gate = (op: Op, a: number, b: number): number => hold(v128[op](get(a), get(b)))
    const inPlane = (address: number, plane: number): Code =>
      i32.add(get(address), i32.mul(get(planeSize), i32.const(plane)))

    // Offsets cannot be negative, so `from` points one word before the cells.
    const stateAt = (offset: number): number[] =>
      outputs.map((_, plane) => hold(v128.load(inPlane(from, plane), offset)))
    const aliveIn = (state: number[]): Code => get(state.reduce((a, b) => gate('andNot', a, b)))

    /** Reads the next row: the wires of its adder, and the bits of its state. */
    const readRow = (): [wires: number[], state: number[]] => {
      const state = stateAt(4)
      const centre = aliveIn(state)
      const [one, last] = [i32.const(1), i32.const(31)]
      const [west, east] =
        name === 'stepLanes'
          ? [i64x2.shl(centre, one), i64x2.shrU(centre, one)]
          : [
              v128.or(i32x4.shl(centre, one), i32x4.shrU(aliveIn(stateAt(0)), last)),
              v128.or(i32x4.shrU(centre, one), i32x4.shl(aliveIn(stateAt(8)), last)),
            ]
      lines.push(add(from, get(stride)))
      return [connect(ROW_ADDER, [west, centre, east].map(hold), gate), state]
    }
    const copy = (targets: number[], sources: number[]): Code =>
      targets.map((target, index) => set(target, get(sources[index])))

    const first = [readRow(), readRow()]
    const firstRows = lines.splice(0)

    let [[above], [middle, state]] = first
    const stepRow = (): Code => {
      const [below, stateBelow] = readRow()
      const inputs = [...above, ...middle, ...below, ...(state.length > 1 ? state : [])]
      const wires = connect(gates, inputs, gate)
      ;[above, middle, state] = [middle, below, stateBelow]
      return [
        lines.splice(0),
        outputs.map((wire, plane) => v128.store(inPlane(to, plane), get(wires[wire]))),
        add(to, get(stride)),
        branchIf(1, i32.eqz(countDown(rowsLeft))),
      ]
    }
    const nextRows = Array.from({ length: ROWS_PER_TURN[name] }, stepRow)
    const handOver = copy([...first[0][0], ...first[1].flat()], [...above, ...middle, ...state])

    return [
      [source, target, stride, planeSize].map(toBytes),
      set(width, i32.shrU(i32.add(get(width), i32.const(3)), i32.const(2))),
      loop(
        set(from, i32.sub(i32.sub(get(source), get(stride)), i32.const(4))),
        set(to, get(target)),
        set(rowsLeft, get(rows)),
        firstRows,
        block(loop(nextRows, handOver, branch(0))),
        add(source, i32.const(16)),
        add(target, i32.const(16)),
        branchIf(0, countDown(width)),
      ),
    ]
  },
})
