import type { Circuit } from '../../rules/life/circuit'
import { connect, ROW_ADDER, type Op } from '../../rules/life/circuitGates'

/** A circuit run in plain JavaScript, a gate at a time, over a column of 32-bit words. */
export interface Evaluator {
  /** For the caller to fill: the live cells of each row, and the same moved in from either side. */
  readonly west: Int32Array
  readonly centre: Int32Array
  readonly east: Int32Array
  /** For the caller to fill, under Generations only: each bit of the state of each row's cells. */
  readonly state: readonly Int32Array[]
  /** Each bit of the next state. `next[bit][row]` is what becomes of `centre[row + 1]`. */
  readonly next: readonly Int32Array[]
  /** Computes `rows` rows of `next`, from two more than that of the inputs. */
  run(rows: number): void
}

export function createEvaluator({ gates, outputs }: Circuit, mostRows: number): Evaluator {
  const steps: [op: Op, a: Int32Array, b: Int32Array, out: Int32Array][] = []
  const column = (): Int32Array => new Int32Array(mostRows + 4)
  const gate = (op: Op, a: Int32Array, b: Int32Array): Int32Array => {
    const out = column()
    steps.push([op, a, b, out])
    return out
  }
  const row = connect(ROW_ADDER, [column(), column(), column()], gate)
  const state = outputs.length > 1 ? outputs.map(column) : []
  const lower = (by: number, wires: Int32Array[]): Int32Array[] =>
    wires.map((wire) => wire.subarray(by))
  const wires = connect(
    gates,
    [...row, ...lower(1, row), ...lower(2, row), ...lower(1, state)],
    gate,
  )
  const [west, centre, east] = row
  return {
    west,
    centre,
    east,
    state,
    next: outputs.map((wire) => wires[wire]),
    run(rows) {
      for (const step of steps) apply(step[0], step[1], step[2], step[3], rows + 2)
    },
  }
}

export function apply(op: Op, a: Int32Array, b: Int32Array, out: Int32Array, rows: number): void {
  if (op === 'and') for (let row = 0; row < rows; row++) out[row] = a[row] & b[row]
  else if (op === 'or') for (let row = 0; row < rows; row++) out[row] = a[row] | b[row]
  else if (op === 'xor') for (let row = 0; row < rows; row++) out[row] = a[row] ^ b[row]
  else for (let row = 0; row < rows; row++) out[row] = a[row] & ~b[row]
}
