import type { Circuit } from '../../rules/life/circuit'
import { connect, ROW_ADDER } from '../../rules/life/circuitGates'
import {
  add,
  assemble,
  block,
  branch,
  branchIf,
  countDown,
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
  type Code,
  type WasmFunction,
} from '../kernel/wasm'
import { createWiring } from '../kernel/wiring'

/** The sums change registers once a turn of the loop. More lines than two gain very little. */
const LINES_PER_TURN = 2
const VECTOR = i32.const(16)

const [everyByte, topBits] = [simd(0x0f), simd(0x64)]
/** The bits of one vector where a mask has 1s, and of another elsewhere. */
const select = simd(0x52)
/** Takes a vector off a width, and tells whether any is left. */
const hasMore = (width: number): Code =>
  i32.ltS(i32.const(0), tee(width, i32.sub(get(width), VECTOR)))

/** A `GridKernel` with the circuit's gates as its instructions, on 128 cells at a time. */
export const emitKernel = (circuit: Circuit): Uint8Array<ArrayBuffer> =>
  assemble([emitStep(circuit), COPY_BANDS, PACK])

/** It walks down one strip of 16 columns after another, with three lines' sums in registers. */
const emitStep = ({ gates, outputs }: Circuit): WasmFunction => ({
  name: 'step',
  parameters: 6,
  body(local, [source, target, width, lines, stride, planeSize]) {
    const [from, to, end] = [local(I32), local(I32), local(I32)]
    const { code, hold, gate } = createWiring(local)
    const inPlane = (address: number, plane: number): Code =>
      plane ? i32.add(get(address), i32.mul(get(planeSize), i32.const(plane))) : get(address)

    /** Reads the next line: the wires of its adder, and under Generations the bits of its state. */
    const readLine = (): [wires: number[], state: number[]] => {
      // Offsets cannot be negative, so `from` points at the neighbours to the west.
      const states = [0, 1, 2].map((offset) =>
        outputs.map((_, plane) => hold(v128.load(inPlane(from, plane), offset))),
      )
      code.push(add(from, get(stride)))
      const alive = states.map((state) => state.reduce((a, b) => gate('andNot', a, b)))
      return [connect(ROW_ADDER, alive, gate), outputs.length > 1 ? states[1] : []]
    }

    let [[above], [middle, state]] = [readLine(), readLine()]
    const firstLines = code.splice(0)
    const carried = [...above, ...middle, ...state]

    const stepLine = (): Code => {
      const [below, stateBelow] = readLine()
      const wires = connect(gates, [...above, ...middle, ...below, ...state], gate)
      ;[above, middle, state] = [middle, below, stateBelow]
      return [
        code.splice(0),
        outputs.map((wire, plane) => v128.store(inPlane(to, plane), get(wires[wire]))),
        add(to, get(stride)),
        branchIf('column', i32.eq(get(to), get(end))),
      ]
    }
    const nextLines = Array.from({ length: LINES_PER_TURN }, stepLine)
    const handOver = [...above, ...middle, ...state].map((wire, at) => set(carried[at], get(wire)))

    return loop(
      'columns',
      set(from, i32.sub(i32.sub(get(source), get(stride)), i32.const(1))),
      set(to, get(target)),
      set(end, i32.add(get(to), i32.mul(get(lines), get(stride)))),
      firstLines,
      block('column', loop('lines', nextLines, handOver, branch('lines'))),
      add(source, VECTOR),
      add(target, VECTOR),
      branchIf('columns', hasMore(width)),
    )
  },
})

export const COPY_BANDS: WasmFunction = {
  name: 'copyBands',
  parameters: 6,
  body(local, [from, fromBand, to, toBand, count, width]) {
    const mask = local(V128)
    const lowBands = i32.sub(i32.shl(i32.const(1), get(count)), i32.const(1))
    const moved = i32x4.shl(i32x4.shrU(v128.load(get(from)), get(fromBand)), get(toBand))
    return [
      set(mask, everyByte(i32.shl(lowBands, get(toBand)))),
      loop(
        'vectors',
        v128.store(get(to), select(moved, v128.load(get(to)), get(mask))),
        add(from, VECTOR),
        add(to, VECTOR),
        branchIf('vectors', hasMore(width)),
      ),
    ]
  },
}

export const PACK: WasmFunction = {
  name: 'pack',
  parameters: 6,
  body(_, [from, band, mask, to, lines, stride]) {
    const half = (offset: number): Code =>
      topBits(i32x4.shl(v128.load(get(from), offset), i32.sub(i32.const(7), get(band))))
    const cells = i32.and(i32.or(half(0), i32.shl(half(16), i32.const(16))), get(mask))
    return loop(
      'lines',
      i32.store(get(to), i32.or(i32.load(get(to)), cells)),
      add(from, get(stride)),
      add(to, i32.const(4)),
      branchIf('lines', countDown(lines)),
    )
  },
}
