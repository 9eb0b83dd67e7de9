import {
  add,
  block,
  branchIf,
  call,
  get,
  i32,
  I32,
  leave,
  loop,
  set,
  tee,
  v128,
  V128,
  when,
  type Code,
  type WasmFunction,
} from '../../kernel/wasm'
import { EMPTY, HOP, HOP_LENGTH, NE, NW, SE, SW, UNKNOWN } from '../nodeStore'
import { forEach, lanes, lessSigned, pairs, select, several } from './instructions'
import {
  ADVANCE,
  BY_HOP,
  BY_LEAP,
  BY_NOTHING,
  CENTRES,
  field,
  IN_TWO_PARTS,
  JOIN_ALL,
  KEYS,
  PLAN,
  PLAN_BYTES,
  read,
  READ_CLOCK,
  recordOf,
  RECORDS,
  setField,
  STEP_LEAVES,
  TAKE_CENTRES,
  vectorOf,
  write,
  ZERO,
} from './layout'

// The recursion of plain/plainEvolution.ts, but each call takes a list of squares, from one address
// up to another. The lists are stacked on the trail. Every call leaves its answers at CENTRES.

const QUARTERS = [NW, NE, SW, SE]

const planOf = (level: number): Code => i32.mul(get(level), i32.const(PLAN_BYTES))
const is = (local: number, value: number): Code => i32.eq(get(local), i32.const(value))
const plus = (local: number, bytes: number): Code => i32.add(get(local), i32.const(bytes))
const times = (local: number, factor: number): Code => i32.mul(get(local), i32.const(factor))

/** Advances squares `by` a leap, a hop or nothing. Those with no answer yet are worked out in batches. */
export const advance = (leafLevel: number): WasmFunction => ({
  name: 'advance',
  parameters: 4,
  body(local, [list, end, level, by]) {
    const [at, square, batchEnd, next] = several(4, local, I32)
    const load = (address: number): Code => tee(square, i32.load(get(address)))
    // `by` is where a record keeps that kind of answer.
    const answerOf = (name: Code): Code => i32.add(recordOf(name), get(by))
    const answer = (name: Code): Code => i32.load(answerOf(name), RECORDS)
    const setAnswer = (name: Code, value: Code): Code => i32.store(answerOf(name), value, RECORDS)
    const eachInList = (...body: Code[]): Code => forEach(at, get(list), get(end), 4, body)
    const eachInBatch = (...body: Code[]): Code => forEach(at, get(end), get(batchEnd), 4, body)
    const centreFor = (start: number): Code => i32.sub(get(at), get(start))

    const length = pairs.load(planOf(level), PLAN)
    const lengthField = RECORDS + 4 * HOP_LENGTH
    const forgetOtherHops = eachInList(
      when(
        load(at),
        when(pairs.differ(pairs.load(recordOf(get(square)), lengthField), length), [
          pairs.store(recordOf(get(square)), length, lengthField),
          setField(get(square), HOP, i32.const(UNKNOWN)),
        ]),
      ),
    )

    // For as long as this takes, a square has a false answer, so that it is not gathered twice.
    const gather = [
      setAnswer(get(square), i32.const(EMPTY)),
      i32.store(get(batchEnd), get(square)),
      add(batchEnd, i32.const(4)),
    ]
    const size = i32.sub(get(batchEnd), get(end))
    // A full batch leaves the loop, and the next begins by finding that square answered.
    const gatherBatch = block(
      'gathering',
      set(batchEnd, get(end)),
      forEach(
        next,
        get(next),
        get(end),
        4,
        when(lessSigned(answer(load(next)), ZERO), [
          gather,
          branchIf('gathering', i32.eq(size, read('batchBytes'))),
        ]),
      ),
    )
    const generations = select(
      i32.const(2 ** (leafLevel - 1)),
      i32.load(planOf(level), PLAN),
      is(by, BY_LEAP),
    )
    const workOutBatch = [
      eachInBatch(setAnswer(load(at), i32.const(UNKNOWN))),
      when(
        is(level, leafLevel + 1),
        eachInBatch(setAnswer(load(at), call(STEP_LEAVES, get(square), generations))),
        [
          call(IN_TWO_PARTS, get(end), get(batchEnd), get(level), get(by)),
          eachInBatch(setAnswer(load(at), i32.load(centreFor(end), CENTRES))),
        ],
      ),
    ]
    const mindClock = [
      write('untilClock', i32.sub(read('untilClock'), i32.shrU(size, i32.const(2)))),
      when(lessSigned(read('untilClock'), ZERO), call(READ_CLOCK, ZERO)),
    ]

    return [
      write('trailEnd', get(end)),
      when(is(by, BY_NOTHING), [call(TAKE_CENTRES, get(list), get(end), get(level)), leave()]),
      when(is(by, BY_HOP), forgetOtherHops),
      set(next, get(list)),
      loop(
        'batches',
        gatherBatch,
        when(size, [workOutBatch, mindClock]),
        branchIf('batches', i32.ltU(get(next), get(end))),
      ),
      eachInList(i32.store(centreFor(list), answer(load(at)), CENTRES)),
    ]
  },
})

/** The middles of squares, as they are. */
export const takeCentres = (leafLevel: number): WasmFunction => ({
  name: 'takeCentres',
  parameters: 3,
  body(local, [list, end, level]) {
    const [at, square] = [local(I32), local(I32)]
    const size = local(I32)
    const each = (body: Code): Code => [
      set(size, i32.sub(get(end), get(list))),
      forEach(at, ZERO, get(size), 4, [set(square, i32.load(i32.add(get(list), get(at)))), body]),
    ]
    const middle = lanes.of(QUARTERS.map((at) => field(field(get(square), at), SE - at)))
    return when(
      is(level, leafLevel + 1),
      each(i32.store(get(at), call(STEP_LEAVES, get(square), ZERO), CENTRES)),
      [each(v128.store(times(at, 4), middle, KEYS)), call(JOIN_ALL, i32.const(CENTRES), get(size))],
    )
  },
})

/**
 * Advances a batch of n nodes by two advances of the level below. Their lists follow the batch:
 *
 *     | the batch | 4n quarters, 5n squares that straddle them | 4n squares halfway through |
 */
export const inTwoParts: WasmFunction = {
  name: 'inTwoParts',
  parameters: 4,
  body(local, [batch, first, level, by]) {
    const [at, size, second] = several(3, local, I32)
    const [a, b, c, d, top, bottom] = several(6, local, V128)
    const eachNode = (...body: Code[]): Code => forEach(at, ZERO, get(size), 4, body)
    const setKeys = (keys: Code[]): Code =>
      keys.map((key, index) => v128.store(times(at, 4 * keys.length), key, KEYS + 16 * index))
    const advancePart = (part: 0 | 1, list: number, end: Code): Code => {
      const planned = i32.load(planOf(level), PLAN + 8 + 4 * part)
      return call(
        ADVANCE,
        get(list),
        end,
        plus(level, -1),
        select(get(by), planned, is(by, BY_LEAP)),
      )
    }

    // Nine overlapping squares: the four quarters, and five that straddle them.
    const node = i32.load(i32.add(get(batch), get(at)))
    const across = (left: number, right: number): Code =>
      lanes.pick(get(left), get(right), [NE, 4 + NW, SE, 4 + SW])
    const down = (upper: number, lower: number): Code =>
      lanes.pick(get(upper), get(lower), [SW, SE, 4 + NW, 4 + NE])
    const findNine = [
      eachNode(
        v128.store(i32.add(get(first), times(at, 4)), vectorOf(node)),
        [a, b, c, d].map((vector, quarter) => set(vector, vectorOf(field(node, quarter)))),
        set(top, across(a, b)),
        set(bottom, across(c, d)),
        setKeys([get(top), down(a, c), down(top, bottom), down(b, d), get(bottom)]),
      ),
      call(JOIN_ALL, i32.add(get(first), times(size, 4)), times(size, 5)),
    ]

    // Their centres, after the first part of the time, tile a 3×3 square.
    const [nw, ne, sw, se] = QUARTERS.map((index) => i32.load(times(at, 4), CENTRES + 4 * index))
    const [north, west, middle, east, south] = [0, 1, 2, 3, 4].map((index) =>
      i32.load(i32.add(times(size, 4), times(at, 5)), CENTRES + 4 * index),
    )
    // That holds four overlapping squares, whose centres after the second part are the result.
    const later = [
      [nw, north, west, middle],
      [north, ne, middle, east],
      [west, middle, sw, south],
      [middle, east, south, se],
    ]
    const findFour = [
      eachNode(setKeys(later.map(lanes.of))),
      call(JOIN_ALL, get(second), times(size, 4)),
    ]
    const findResult = [
      eachNode(setKeys([v128.load(times(at, 4), CENTRES)])),
      call(JOIN_ALL, i32.const(CENTRES), get(size)),
    ]

    return [
      set(size, i32.sub(get(first), get(batch))),
      set(second, i32.add(get(first), times(size, 9))),
      findNine,
      advancePart(0, first, get(second)),
      findFour,
      advancePart(1, second, i32.add(get(second), times(size, 4))),
      findResult,
    ]
  },
}
