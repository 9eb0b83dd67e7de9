import { LifeError } from '../../errors'
import { spell } from '../../limits'
import { clip, type Counts } from '../../rules/larger/counts'
import { extremesOf } from '../../rules/larger/neighbourhood'
import type { LargerRule, Thresholds } from '../../rules/larger/readLarger'
import type { Rect } from '../../topology/rect'
import { Cells, type Place } from '../bytes/rectangles'
import { assemble } from '../kernel/wasm'
import { byColumns } from './byColumns'
import { byTaps } from './byTaps'
import type { Counter } from './counter'
import {
  BATCH,
  BIRTHS,
  LISTS_HEADER_BYTES,
  RULE_BYTES,
  RUN_BYTES,
  STATE_COUNT,
  STATE_WEIGHTS,
  SURVIVALS,
  TAP_BYTES,
  TAPS,
  wholeBatches,
} from './decide'
import { VECTOR_BYTES } from './lanes'
import type { Method, Stages } from './method'
import type { Plan } from './plan'

const PAGE_BYTES = 2 ** 16

/**
 * Nothing is kept from one step to the next, so every universe shares one memory:
 *
 *     | rule | window | result | lists for even rows | lists for odd rows | zeros | more scratch |
 */
let memory: WebAssembly.Memory | undefined
const compiled = new Map<string, Stages>()

/** The plan, carried out in WebAssembly, unless that cannot be had. */
export function simdCounter(rule: LargerRule, plan: Plan): Counter | undefined {
  const { neighbourhood, states } = rule
  const { reach, stateWeights } = neighbourhood
  const possible = extremesOf(neighbourhood)
  const turns = rule.turns.map(({ birth, survival }) => ({
    birth: clip(birth, possible),
    survival: clip(survival, possible),
  }))
  const single = turns.every(({ birth, survival }) => birth.length === 1 && survival.length === 1)
  const shortcuts = { single, twoStates: states === 2 }
  const method = plan.isFullSquare ? byColumns(plan, shortcuts) : byTaps(plan)
  const stages = stateWeights.length <= VECTOR_BYTES && stagesOf(method)
  if (!stages) return undefined

  const step = (
    { x, y, width, height }: Rect,
    parity: number,
    from: Place,
    wraps: boolean,
  ): Place => {
    const { start: window, stride } = from
    const rows = wraps ? height : height + 2 * reach
    const second = RULE_BYTES + stride * rows + BATCH
    // A torus goes to and fro between the two places, which then have the same stride.
    const [result, resultStride] = [window === second ? RULE_BYTES : second, wraps ? stride : width]
    const listBytes = wholeBatches(bytesOfLists(plan, turns[parity]))
    const lists = second + wholeBatches(resultStride * height) + BATCH
    const { zeros, more } = method.scratch(wholeBatches(width + 2 * reach), rows)
    const zerosEnd = lists + 2 * listBytes + zeros
    const cells = memoryUpTo(zerosEnd + more)
    const { bytes } = cells

    bytes.fill(0, STATE_WEIGHTS, STATE_COUNT).set(stateWeights, STATE_WEIGHTS)
    bytes.fill(states, STATE_COUNT, RULE_BYTES).fill(0, zerosEnd - zeros, zerosEnd)
    for (const odd of [0, 1])
      writeLists(bytes, lists + odd * listBytes, plan, turns[parity], stride, odd)

    const listsOf = (row: number): number => lists + ((x ^ (y + row)) & 1) * listBytes
    const layout = { window, wraps, stride, rows, width, reach, result, zerosEnd, listsOf }
    method.run(stages, layout)
    return { cells, start: result, stride: resultStride }
  }

  return {
    window(width, height) {
      const stride = wholeBatches(width)
      return { cells: memoryUpTo(RULE_BYTES + stride * height), start: RULE_BYTES, stride }
    },
    step: (area, parity, window) => step(area, parity, window, false),
    stepTorus: plan.isFullSquare
      ? (torus, parity, cells) => step(torus, parity, cells, true)
      : undefined,
  }
}

function stagesOf({ key, emit }: Method): Stages | undefined {
  try {
    memory ??= new WebAssembly.Memory({ initial: 1 })
    if (!compiled.has(key)) {
      const module = new WebAssembly.Module(assemble(emit()))
      const { exports } = new WebAssembly.Instance(module, { env: { memory } })
      compiled.set(key, exports as Stages)
    }
  } catch {
    // WebAssembly has no memory left, or will not compile on this thread.
  }
  return compiled.get(key)
}

function memoryUpTo(end: number): Cells {
  const shared = memory as WebAssembly.Memory
  const { byteLength } = shared.buffer
  try {
    if (end > byteLength) shared.grow(Math.ceil((end - byteLength) / PAGE_BYTES))
  } catch {
    throw new LifeError('out-of-memory', `This device cannot spare ${spell(end)} bytes.`)
  }
  return new Cells(shared.buffer)
}

const bytesOfLists = ({ taps }: Plan, { birth, survival }: Thresholds): number =>
  LISTS_HEADER_BYTES + taps.length * TAP_BYTES + (birth.length + survival.length) * RUN_BYTES

/** Writes the set of lists for the rows whose first cell is odd, or for those where it is even. */
function writeLists(
  { buffer }: Uint8Array,
  start: number,
  { taps, laneBits }: Plan,
  { birth, survival }: Thresholds,
  stride: number,
  startsOdd: number,
): void {
  const words = new Int32Array(buffer, start)
  let at = LISTS_HEADER_BYTES / 4
  function list<Item>(index: number, items: readonly Item[], write: (item: Item) => void): void {
    words[2 * index] = start + 4 * at
    items.forEach(write)
    words[2 * index + 1] = start + 4 * at
  }
  list(TAPS, taps, ({ x, y, even, odd }) => {
    const [first, second] = startsOdd ? [odd, even] : [even, odd]
    words[at++] = ((y * stride + x) * laneBits) / 8
    words[at++] = laneBits === 16 ? (first & 0xffff) | (second << 16) : first
    words[at++] = second
  })
  // Moving a run to the very lowest numbers lets one signed comparison find what is outside it.
  const lowest = -(2 ** (laneBits - 1))
  const writeRun = ([first, last]: Counts[number]): void => {
    words[at++] = lowest - first
    words[at++] = lowest + last - first
  }
  list(BIRTHS, birth, writeRun)
  list(SURVIVALS, survival, writeRun)
}
