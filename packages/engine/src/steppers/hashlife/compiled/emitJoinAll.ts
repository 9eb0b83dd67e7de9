import {
  add,
  call,
  get,
  i32,
  I32,
  i32x4,
  set,
  v128,
  V128,
  when,
  type Code,
  type WasmFunction,
} from '../../kernel/wasm'
import { anyBit, firstProbe, mix, NODE_HASHES, stir } from './emitIndex'
import { forEach, lanes, several, type Local } from './instructions'
import { FIND_NODE, KEYS, MISSED, read, vectorOf, ZERO } from './layout'

/** Combines the lanes of each of four locals, into one lane each of the first. */
function foldFour([a, b, c, d]: number[], combine: (a: Code, b: Code) => Code): Code {
  const merge = (x: number, y: number, first: number[], second: number[]): Code =>
    set(x, combine(lanes.pick(get(x), get(y), first), lanes.pick(get(x), get(y), second)))
  return [
    merge(a, b, [0, 4, 1, 5], [2, 6, 3, 7]),
    merge(c, d, [0, 4, 1, 5], [2, 6, 3, 7]),
    merge(a, c, [0, 1, 4, 5], [2, 3, 6, 7]),
  ]
}

/**
 * For each key, writes the likeliest name among its first four slots, or EMPTY. It takes four keys
 * at a time, a lane for each, and so may write up to three names too many.
 */
function guessAll(local: Local, names: number, size: number): Code {
  const at = local(I32)
  const [mask, tagMask, probeMask, slots, hashes, tags, places, ...four] = several(11, local, V128)
  const [folded] = four
  const splat = (vector: number, word: Code): Code => set(vector, lanes.splat(word))
  const hashFour = [
    four.map((vector, lane) =>
      set(vector, mix(v128.load(i32.shl(get(at), i32.const(2)), KEYS + 16 * lane))),
    ),
    foldFour(four, lanes.add),
    set(hashes, stir(folded)),
    set(tags, v128.and(get(hashes), get(tagMask))),
    set(
      places,
      lanes.add(get(slots), i32x4.shl(v128.and(get(hashes), get(probeMask)), i32.const(2))),
    ),
  ]
  const probeFour = [
    four.map((vector, lane) => {
      const tag = lanes.pick(get(tags), get(tags), [lane, lane, lane, lane])
      return set(vector, v128.xor(v128.load(lanes.at(get(places), lane)), tag))
    }),
    foldFour(four, lanes.minU),
  ]
  const guesses = v128.and(get(folded), lanes.ltU(get(folded), get(mask)))
  return [
    splat(mask, read('mask')),
    splat(tagMask, i32.xor(read('mask'), i32.const(NODE_HASHES))),
    splat(probeMask, firstProbe(read('mask'))),
    splat(slots, read('slots')),
    forEach(at, ZERO, get(size), 16, [
      hashFour,
      probeFour,
      v128.store(i32.add(get(names), get(at)), guesses),
    ]),
  ]
}

/**
 * Looks up the nodes at KEYS, and writes `size` bytes of names. A look-up misses the cache twice, at
 * the slot and at the record. So all are first guessed, and then checked, in loops with no branch to
 * mispredict, where their misses overlap. Only wrong guesses go on to a search.
 */
export const joinAll: WasmFunction = {
  name: 'joinAll',
  parameters: 2,
  body(local, [names, size]) {
    const [at, missed, missedEnd] = several(3, local, I32)
    const keyAt = i32.shl(get(at), i32.const(2))
    const nameAt = i32.add(get(names), get(at))
    const key = v128.load(keyAt, KEYS)
    const checkAll = forEach(at, ZERO, get(size), 4, [
      i32.store(get(missedEnd), get(at), MISSED),
      add(missedEnd, i32.shl(anyBit([v128.xor(key, vectorOf(i32.load(nameAt)))]), i32.const(2))),
    ])
    const searchMissed = forEach(missed, ZERO, get(missedEnd), 4, [
      set(at, i32.load(get(missed), MISSED)),
      i32.store(nameAt, call(FIND_NODE, i32.add(keyAt, i32.const(KEYS)))),
    ])
    return [guessAll(local, names, size), checkAll, when(get(missedEnd), searchMissed)]
  },
}
