import {
  add,
  block,
  branch,
  branchIf,
  get,
  i32,
  I32,
  loop,
  set,
  v128,
  V128,
  type Code,
  type ValueType,
} from '../kernel/wasm'
import { everyByte, i8x16, select, VECTOR_BYTES, type Lanes } from './lanes'

/**
 * The start of the memory holds the rule:
 *
 *     | the weights of 16 states | the number of states, 16 times |
 *
 * Lists come in sets. A set begins with six addresses, where its three lists start and end. They hold:
 *
 *     taps                  | the distance to a sum | its weight at a row's first cell, and second |
 *     births, survivals     | what to add to a count | the most that it may then be |
 */
export const [STATE_WEIGHTS, STATE_COUNT, RULE_BYTES] = [0, 16, 32]
export const [TAPS, BIRTHS, SURVIVALS] = [0, 1, 2]
export const [TAP_BYTES, RUN_BYTES, LISTS_HEADER_BYTES] = [12, 8, 24]
/** How many cells are counted and decided at once. */
export const BATCH = 2 * VECTOR_BYTES
export const wholeBatches = (cells: number): number => Math.ceil(cells / BATCH) * BATCH

export type Local = (type: ValueType) => number
export const vectors = (local: Local, count: number): number[] =>
  Array.from({ length: count }, () => local(V128))

/** Repeats until `at`, which moves on by `bytes` each time, gets to `end`. */
export const sweep = (at: number, end: number, bytes: number, ...body: Code[]): Code =>
  block(
    'swept',
    loop(
      'sweep',
      branchIf('swept', i32.eqz(i32.ltU(get(at), get(end)))),
      body,
      add(at, i32.const(bytes)),
      branch('sweep'),
    ),
  )

/** Runs through one of a set of lists. `body` is given the address of the item. */
export function forEachOf(
  local: Local,
  lists: number,
  list: number,
  body: (item: Code) => Code,
): Code {
  const [item, end] = [local(I32), local(I32)]
  return [
    set(item, i32.load(get(lists), 8 * list)),
    set(end, i32.load(get(lists), 8 * list + 4)),
    sweep(item, end, list === TAPS ? TAP_BYTES : RUN_BYTES, body(get(item))),
  ]
}

/** What most rules are like. Each allows shorter code. */
export interface Shortcuts {
  /** There is one run of births and one of survivals, which need no loops. */
  readonly single?: boolean
  /** A cell is 0 or 1, and so never ages. */
  readonly twoStates?: boolean
}

/**
 * Steps a row, a batch at a time. The parameters are where its cells start and end, where the
 * result goes, and the lists. `count` puts the next batch's counts into the vectors that it is given.
 */
export function decideRow(
  lanes: Lanes,
  local: Local,
  [cells, end, result, lists]: number[],
  count: (counts: number[]) => Code,
  { single, twoStates }: Shortcuts = {},
): Code {
  // Each half of a batch has sixteen counts, and a byte of each mask for each of its cells.
  const counts = [vectors(local, lanes.bytes), vectors(local, lanes.bytes)]
  const [unborn, doomed] = [vectors(local, 2), vectors(local, 2)]
  const [state, aged, dead] = vectors(local, 3)
  const beforeRow: Code[] = []

  function findMisses(list: number, misses: number[]): Code {
    const [bias, most] = vectors(local, 2)
    const load = (run: Code): Code => [
      set(bias, lanes.loadOne(run)),
      set(most, lanes.loadOne(run, 4)),
    ]
    const isOutside = (count: number): Code =>
      lanes.greater(lanes.add(get(count), get(bias)), get(most))
    const outside = counts.map((half) => lanes.narrow(half.map(isOutside)))
    if (single) {
      beforeRow.push(load(i32.load(get(lists), 8 * list)))
      return misses.map((mask, half) => set(mask, outside[half]))
    }
    return [
      misses.map((mask) => set(mask, everyByte(-1))),
      forEachOf(local, lists, list, (run) => [
        load(run),
        misses.map((mask, half) => set(mask, v128.and(get(mask), outside[half]))),
      ]),
    ]
  }
  const writeBits = (half: number): Code => {
    const born = v128.andNot(v128.xor(get(state), everyByte(1)), get(unborn[half]))
    const survives = v128.andNot(get(state), get(doomed[half]))
    return v128.store(get(result), v128.or(born, survives), half * VECTOR_BYTES)
  }
  const writeStates = (half: number): Code => {
    const born = v128.andNot(get(dead), get(unborn[half]))
    const survives = v128.andNot(i8x16.eq(get(state), everyByte(1)), get(doomed[half]))
    const gone = v128.or(get(dead), i8x16.eq(get(aged), v128.load(i32.const(STATE_COUNT))))
    const next = select(everyByte(1), v128.andNot(get(aged), gone), v128.or(born, survives))
    return [
      set(dead, i8x16.eq(get(state), everyByte(0))),
      set(aged, i8x16.add(get(state), everyByte(1))),
      v128.store(get(result), next, half * VECTOR_BYTES),
    ]
  }
  const row = sweep(
    cells,
    end,
    BATCH,
    count(counts.flat()),
    findMisses(BIRTHS, unborn),
    findMisses(SURVIVALS, doomed),
    [0, 1].map((half) => [
      set(state, v128.load(get(cells), half * VECTOR_BYTES)),
      (twoStates ? writeBits : writeStates)(half),
    ]),
    add(result, i32.const(BATCH)),
  )
  return [beforeRow, row]
}
