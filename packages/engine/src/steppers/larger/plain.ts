import { includes } from '../../rules/larger/counts'
import type { LargerRule } from '../../rules/larger/readLarger'
import { blankCells } from '../bytes/rectangles'
import type { Counter } from './counter'
import { leadOf, type Plan } from './plan'

// Nothing is kept from one step to the next, so every universe shares these.
let cells = blankCells(0)
let result = blankCells(0)
let sums = new Int32Array()
let counts = new Int32Array()

/** The plan, carried out in JavaScript. */
export function plainCounter({ neighbourhood, states, turns }: LargerRule, plan: Plan): Counter {
  const { reach } = neighbourhood
  const values = new Uint8Array(256)
  values.set(neighbourhood.stateWeights)

  return {
    window(width, height) {
      if (cells.bytes.length < width * height) cells = blankCells(width * height)
      return { cells, start: 0, stride: width }
    },
    step({ x, y, width, height }, parity) {
      const stride = width + 2 * reach
      const [lead, size] = [leadOf(plan, stride), stride * (height + 2 * reach)]
      if (sums.length < lead + size) sums = new Int32Array(lead + size)
      if (result.bytes.length < width * height) result = blankCells(width * height)
      if (counts.length < width) counts = new Int32Array(width)

      weigh(values, lead, size)
      for (const pass of plan.passes) runSums(pass.y * stride + pass.x, lead, lead + size)
      const { birth, survival } = turns[parity]
      for (let row = 0; row < height; row++) {
        const first = (reach + row) * stride + reach
        countRow(plan, lead + first, stride, width, (x ^ (y + row)) & 1)
        for (let column = 0; column < width; column++) {
          const state = cells.bytes[first + column]
          const lives = state < 2 && includes(state ? survival : birth, counts[column])
          result.bytes[row * width + column] = lives ? 1 : state && (state + 1) % states
        }
      }
      return { cells: result, start: 0, stride: width }
    },
  }
}

function weigh(values: Uint8Array, lead: number, size: number): void {
  const [from, to] = [cells.bytes, sums.fill(0, 0, lead)]
  for (let at = 0; at < size; at++) to[lead + at] = values[from[at]]
}

function runSums(step: number, start: number, end: number): void {
  const running = sums
  for (let at = start; at < end; at++) running[at] += running[at - step]
}

function countRow(
  { taps }: Plan,
  first: number,
  stride: number,
  width: number,
  parity: number,
): void {
  const [from, to] = [sums, counts.fill(0, 0, width)]
  for (const { x, y, even, odd } of taps) {
    const start = first + y * stride + x
    for (let column = 0; column < width; column++) {
      to[column] += Math.imul((column ^ parity) & 1 ? odd : even, from[start + column])
    }
  }
}
