import { createEvaluator } from '../kernel/evaluate'
import { activeKernel } from '../kernel/support'
import {
  assemble,
  block,
  branch,
  branchIf,
  get,
  i32,
  i32x4,
  loop,
  set,
  v128,
  V128,
  type Code,
  type ValueType,
} from '../kernel/wasm'
import { circuitOf, type Circuit } from '../rules/circuit'
import { connect, ROW_ADDER, type Op } from '../rules/circuitGates'
import type { Rule } from '../rules/rule'

/** HashLife's base case: what becomes of the centre of a 32×32 square in 0 to 8 generations. */
export interface LeafKernel {
  /** The caller puts the leaves nw, ne, sw and se here, and `run` puts the result in place of nw. */
  readonly leaves: Int32Array
  run(generations: number): void
}

/** A kernel keeps nothing between runs, so all universes of a rule share one. */
const kernels = new Map<string, LeafKernel>()
const MOST_KERNELS = 32
let memory: WebAssembly.Memory | undefined

export function leafKernelOf(rule: Rule): LeafKernel {
  const kernel = kernels.get(rule.name) ?? fastestLeafKernel(circuitOf(rule))
  if (kernels.size === MOST_KERNELS) kernels.clear()
  kernels.set(rule.name, kernel)
  return kernel
}

function fastestLeafKernel(circuit: Circuit): LeafKernel {
  try {
    if (activeKernel() === 'simd') return simdLeafKernel(circuit)
  } catch {
    // WebAssembly has no memory left, or will not compile so large a module on this thread.
  }
  return plainLeafKernel(circuit)
}

export function plainLeafKernel(circuit: Circuit): LeafKernel {
  const leaves = new Int32Array(32)
  const leafRows = new Uint16Array(leaves.buffer)
  const { west, centre, east, next, run: step } = createEvaluator(circuit, 32)
  const [rows] = next
  return {
    leaves,
    run(generations) {
      // Only the rows within reach of the centre matter, and they are two fewer each generation.
      let height = 16 + 2 * generations
      for (let row = 0, y = 8 - generations; row < height; row++, y++) {
        const at = y + (y & 16)
        rows[row] = leafRows[at] | (leafRows[at + 16] << 16)
      }
      while (height > 16) {
        for (let row = 0; row < height; row++) {
          west[row] = rows[row] << 1
          centre[row] = rows[row]
          east[row] = rows[row] >>> 1
        }
        step((height -= 2))
      }
      for (let row = 0; row < 16; row++) leafRows[row] = rows[row] >>> 8
    },
  }
}

export function simdLeafKernel(circuit: Circuit): LeafKernel {
  memory ??= new WebAssembly.Memory({ initial: 1, maximum: 1 })
  const bytes = assemble([{ name: 'run', parameters: 1, body: (local) => emit(circuit, local) }])
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } })
  return { leaves: new Int32Array(memory.buffer, 0, 32), run: exports.run as LeafKernel['run'] }
}

/** Where each 8 rows of a leaf lie in memory, in the order west, east, west, east… down the square. */
const HALF_LEAVES = [0, 32, 16, 48, 64, 96, 80, 112]
const bytesOf = (lanes: number[], width: number): number[] =>
  lanes.flatMap((lane) => Array.from({ length: width }, (_, byte) => lane * width + byte))
const ZIPS = [bytesOf([0, 8, 1, 9, 2, 10, 3, 11], 2), bytesOf([4, 12, 5, 13, 6, 14, 7, 15], 2)]
const [LANE_ABOVE, LANE_BELOW] = [bytesOf([3, 0, 1, 2], 4), bytesOf([1, 2, 3, 0], 4)]

/**
 * The square stays in eight vectors throughout. Its rows are dealt out like cards, so that the rows
 * above and below those of one vector are simply the vectors on either side:
 *
 *     vector 0   | row 0 | row  8 | row 16 | row 24 |
 *     vector 1   | row 1 | row  9 | row 17 | row 25 |
 *         …
 *     vector 7   | row 7 | row 15 | row 23 | row 31 |
 *
 * The edges go wrong at one cell a generation, and so never reach the centre.
 */
function emit({ gates, outputs }: Circuit, local: (type: ValueType) => number): Code {
  const GENERATIONS = 0
  const code: Code[] = []
  const keep = (value: Code): number => {
    const variable = local(V128)
    code.push(set(variable, value))
    return variable
  }
  const gate = (op: Op, a: number, b: number): number => keep(v128[op](get(a), get(b)))
  const shuffle = (a: number, b: number, bytes: number[]): number =>
    keep(v128.shuffle(get(a), get(b), bytes))
  const shift = (way: 'shl' | 'shrU', vector: number, by: number): number =>
    keep(i32x4[way](get(vector), i32.const(by)))
  const riffle = (vectors: number[]): number[] =>
    vectors.map((_, index) =>
      shuffle(vectors[index >> 1], vectors[4 + (index >> 1)], ZIPS[index & 1]),
    )
  const transpose = (vectors: number[]): number[] => riffle(riffle(riffle(vectors)))
  const addUp = (cells: number): number[] =>
    connect(ROW_ADDER, [shift('shl', cells, 1), cells, shift('shrU', cells, 1)], gate)

  const square = transpose(HALF_LEAVES.map((at) => keep(v128.load(i32.const(0), at))))
  const load = code.splice(0)

  const beyond = shuffle(square[0], square[0], LANE_BELOW)
  let above = addUp(shuffle(square[7], square[7], LANE_ABOVE))
  let middle = addUp(square[0])
  const next = square.map((_, index) => {
    const below = addUp(square[index + 1] ?? beyond)
    const wires = connect(gates, [...above, ...middle, ...below], gate)
    ;[above, middle] = [middle, below]
    return wires[outputs[0]]
  })
  const generation = [code.splice(0), next.map((cells, index) => set(square[index], get(cells)))]

  const centre = transpose(square.map((cells) => shift('shrU', cells, 8)))
  return [
    load,
    block(
      loop(
        branchIf(1, i32.eqz(get(GENERATIONS))),
        generation,
        set(GENERATIONS, i32.sub(get(GENERATIONS), i32.const(1))),
        branch(0),
      ),
    ),
    code,
    v128.store(i32.const(0), get(centre[2])),
    v128.store(i32.const(0), get(centre[4]), 16),
  ]
}
