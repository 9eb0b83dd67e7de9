import type { Op } from '../../rules/life/circuitGates'
import type { GridKernel } from '../grid/gridKernel'
import { EVERY_BYTE } from '../grid/layout'
import { stepping } from '../grid/plain'
import { BLOCK_SIZE } from '../kernel/block'
import { apply } from '../kernel/evaluate'
import type { TileKernel } from '../plane/kernel'
import { AROUND, reachOf, rowsAt, SELF, TILE_PLANE_SIZE, WEST, wordOf } from '../plane/layout'
import { sweeping, write } from '../plane/plain'
import { ODD_BANDS, ODD_BITS, ODD_BYTES, shared, simplified, type Logic, type Turns } from './wires'

/** A logic in plain JavaScript, run a gate at a time over up to 32 words. */
interface Evaluator {
  /** For the caller to fill, as is `oddRow`. */
  readonly inputs: readonly { dx: number; dy: number; plane: number; bits: Int32Array }[]
  readonly oddRow: Int32Array
  run(count: number): readonly Int32Array[]
}

function evaluatorOf(logic: Logic, oddColumns: number): Evaluator {
  const wires: Int32Array[] = []
  const wire = (word = 0): number => wires.push(new Int32Array(BLOCK_SIZE).fill(word)) - 1
  const [never, always, oddColumn, oddRow] = [0, -1, oddColumns, 0].map((word) => wire(word))
  const inputs: Evaluator['inputs'][number][] = []
  const steps: [op: Op, a: Int32Array, b: Int32Array, out: Int32Array][] = []
  const bit = shared((dx: number, dy: number, plane: number) => {
    const input = wire()
    inputs.push({ dx, dy, plane, bits: wires[input] })
    return input
  })
  const gate = simplified(
    (op, a, b) => {
      const out = wire()
      steps.push([op, wires[a], wires[b], wires[out]])
      return out
    },
    never,
    always,
  )
  const next = logic({ never, always, oddColumn, oddRow, bit, gate }).map((out) => wires[out])
  return {
    inputs,
    oddRow: wires[oddRow],
    run(count) {
      for (const step of steps) apply(step[0], step[1], step[2], step[3], count)
      return next
    },
  }
}

/** A change is seen from two columns away, so it counts for the columns beside it. */
const widen = (columns: number): number => columns | (columns << 1) | (columns >>> 1)
const wideReach: typeof reachOf = (top, any, bottom) =>
  reachOf(widen(top), widen(any), widen(bottom))

export function plainTileKernel(turns: Turns, words: Int32Array): TileKernel {
  const evaluators = turns.map((logic) => evaluatorOf(logic, ODD_BITS))
  for (const { oddRow } of evaluators) oddRow.set(oddRow.map((_, y) => -(y % 2)))
  return sweeping(words, (_, slot, phase) => {
    const { inputs, run } = evaluators[phase]
    for (const { dx, dy, plane, bits } of inputs) {
      const sideways = Math.sign(dx) * (SELF - WEST)
      for (let y = 0; y < BLOCK_SIZE; y++) {
        const side = slot + AROUND + SELF + ((y + dy) >> 5)
        const at = plane * TILE_PLANE_SIZE + wordOf(y + dy)
        const own = words[rowsAt(words[side], phase) + at]
        const other = words[rowsAt(words[side + sideways], phase) + at]
        bits[y] = dx < 0 ? (other >>> dx) | (own << -dx) : (own >>> dx) | (other << -dx)
      }
    }
    return write(words, rowsAt(slot, phase ^ 1), run(BLOCK_SIZE), wideReach)
  })
}

export function plainGridKernel(turns: Turns, words: Int32Array): GridKernel {
  const evaluators = turns.map((logic) => evaluatorOf(logic, ODD_BYTES))
  const view = new DataView(words.buffer)
  return stepping(
    words,
    (source, target, width, lines, stride, planeSize, parity, firstLine, allLines) => {
      const { inputs, oddRow, run } = evaluators[parity]
      for (let line = 0; line < lines; line++) {
        oddRow.fill(((allLines % 2) * ODD_BANDS * EVERY_BYTE) ^ -((firstLine + line) % 2))
        for (let column = 0; column < width; column += 4 * BLOCK_SIZE) {
          const count = Math.min(BLOCK_SIZE, (width - column + 3) >> 2)
          const offset = line * stride + column
          for (const { dx, dy, plane, bits } of inputs) {
            const from = source + offset + plane * planeSize + dy * stride + dx
            for (let word = 0; word < count; word++)
              bits[word] = view.getInt32(from + 4 * word, true)
          }
          run(count).forEach((bits, plane) =>
            words.set(bits.subarray(0, count), (target + offset + plane * planeSize) >> 2),
          )
        }
      }
    },
  )
}
