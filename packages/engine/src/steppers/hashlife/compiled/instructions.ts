import {
  add,
  branchIf,
  get,
  i32,
  instruction,
  loader,
  loop,
  set,
  simd,
  storer,
  v128,
  type Code,
  type ValueType,
} from '../../kernel/wasm'

// What HashLife needs beyond kernel/wasm.ts. A lane is one of a vector's four words.

export const [loadByte, storeByte] = [loader(0x2d), storer(0x3a)]
/** Takes a value for true, a value for false, and the condition. */
export const select = instruction(0x1b)
export const lessSigned = instruction(0x48)

export type Local = (type: ValueType) => number

/** Declares some locals of one type. */
export const several = (count: number, local: Local, type: ValueType): number[] =>
  Array.from({ length: count }, () => local(type))

/** Takes a local from `start` up to `end`, which must be further on. */
export const forEach = (at: number, start: Code, end: Code, stride: number, body: Code): Code => [
  set(at, start),
  loop('each', body, add(at, i32.const(stride)), branchIf('each', i32.ltU(get(at), end))),
]

/** A pair is two words, taken as one number. */
export const pairs = {
  load: loader(0x29),
  store: storer(0x37),
  differ: instruction(0x52),
  isZero: instruction(0x50),
  or: instruction(0x84),
  xor: instruction(0x85),
  add: instruction(0x7c),
  mul: instruction(0x7e),
  /** So many of its highest bits, as a word. */
  topBits: (pair: Code, bits: number): Code => [pair, 0x42, 64 - bits, 0x88, 0xa7],
}

export const lanes = {
  splat: simd(0x11),
  add: simd(0xae),
  mul: simd(0xb5),
  ltU: simd(0x3a),
  minU: simd(0xb7),
  anyBit: simd(0x53),
  at: (vector: Code, lane: number): Code => simd(0x1b, lane)(vector),
  of: ([first, ...rest]: Code[]): Code =>
    rest.reduce<Code>((all, word, at) => simd(0x1c, at + 1)(all, word), lanes.splat(first)),
  /** Picks four of the eight lanes of two vectors. */
  pick: (a: Code, b: Code, picked: number[]): Code =>
    v128.shuffle(
      a,
      b,
      picked.flatMap((lane) => [4 * lane, 4 * lane + 1, 4 * lane + 2, 4 * lane + 3]),
    ),
}
