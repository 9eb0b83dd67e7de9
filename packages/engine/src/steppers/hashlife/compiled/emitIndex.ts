import {
  add,
  block,
  branch,
  branchIf,
  call,
  get,
  i32,
  I32,
  i32x4,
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
import { EMPTY, HOP, LEAP, UNKNOWN } from '../nodeStore'
import { lanes, loadByte, several, storeByte } from './instructions'
import {
  MAKE_ROOM,
  read,
  recordOf,
  RECORDS,
  setField,
  VARIABLES,
  vectorOf,
  write,
  ZERO,
} from './layout'

/** A node or a leaf, as the index sees it. Its content is so many vectors of 16 bytes. */
export interface Kind {
  readonly isLeaf: boolean
  readonly vectors: number
}

export const NODE: Kind = { isLeaf: false, vectors: 1 }
export const MIXERS = [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f]
/** The top bit of a hash tells a leaf, so that it is never taken for a node. */
export const NODE_HASHES = 2 ** 31 - 1

const recordsOf = ({ vectors }: Kind): Code => i32.const(Math.ceil(vectors / 2))
const each = ({ vectors }: Kind, vector: (index: number) => Code): Code[] =>
  Array.from({ length: vectors }, (_, index) => vector(index))
export const anyBit = (vectors: Code[]): Code =>
  lanes.anyBit(vectors.reduce((a, b) => v128.or(a, b)))
export const mix = (vector: Code): Code => lanes.mul(vector, v128.load(ZERO, 4 * VARIABLES.mixers))
export const stir = (vector: number): Code =>
  v128.xor(get(vector), i32x4.shrU(get(vector), i32.const(15)))

/** Combines all the lanes of a local, in each of them. */
const fold = (vector: number, combine: (a: Code, b: Code) => Code): Code =>
  [
    [2, 3, 0, 1],
    [1, 0, 3, 2],
  ].map((turn) => set(vector, combine(get(vector), lanes.pick(get(vector), get(vector), turn))))

/** Hashes a square, by way of a spare vector. */
function hashOf({ isLeaf }: Kind, [first, ...rest]: Code[], spare: number, hash: number): Code {
  return [
    set(spare, mix(first)),
    rest.map((vector) => set(spare, mix(v128.xor(stir(spare), vector)))),
    isLeaf ? set(spare, mix(stir(spare))) : [],
    fold(spare, lanes.add),
    set(hash, lanes.at(stir(spare), 0)),
    set(
      hash,
      (isLeaf ? i32.or : i32.and)(get(hash), i32.const(isLeaf ? ~NODE_HASHES : NODE_HASHES)),
    ),
  ]
}

/** Probing begins at a multiple of four slots, so that one vector holds the likely ones. */
export const firstProbe = (hash: Code): Code => i32.and(hash, i32.const(-4))
const slotAt = (probe: Code): Code =>
  i32.add(read('slots'), i32.shl(i32.and(probe, read('mask')), i32.const(2)))
const tagOf = (hash: number): Code => i32.and(get(hash), i32.xor(read('mask'), i32.const(-1)))
/** An entry of the index leaves just a name when its own tag is taken out. */
const isName = (rest: Code): Code => i32.ltU(rest, read('mask'))

/** Gives the name of the square whose content is at an address, and stores it if it is new. */
export const find = (kind: Kind): WasmFunction => ({
  name: kind.isLeaf ? 'findLeaf' : 'findNode',
  parameters: 1,
  result: I32,
  body(local, [address]) {
    const [hash, probe, entry, name] = several(4, local, I32)
    const spare = local(V128)
    const key = each(kind, (index) => v128.load(get(address), 16 * index))
    const differs = anyBit(key.map((part, index) => v128.xor(part, vectorOf(get(name), index))))
    const end = i32.add(read('count'), recordsOf(kind))
    const search = loop(
      'probes',
      branchIf('search', i32.eqz(tee(entry, i32.load(slotAt(get(probe)))))),
      when(
        isName(tee(name, i32.xor(get(entry), tagOf(hash)))),
        when(i32.eqz(differs), leave(get(name))),
      ),
      add(probe, i32.const(1)),
      branch('probes'),
    )
    return [
      when(i32.eqz(anyBit(key)), leave(i32.const(EMPTY))),
      hashOf(kind, key, spare, hash),
      loop(
        'attempts',
        set(probe, firstProbe(get(hash))),
        block('search', search),
        when(i32.ltU(read('room'), end), [call(MAKE_ROOM, ZERO), branch('attempts')]),
      ),
      set(name, read('count')),
      write('count', end),
      i32.store(slotAt(get(probe)), i32.or(tagOf(hash), get(name))),
      key.map((part, index) => v128.store(recordOf(get(name)), part, RECORDS + 16 * index)),
      kind.isLeaf ? [] : [LEAP, HOP].map((at) => setField(get(name), at, i32.const(UNKNOWN))),
      storeByte(i32.add(read('flags'), get(name)), i32.const(+kind.isLeaf)),
      get(name),
    ]
  },
})

/** Enters the squares from `next` up to `end`, which the index must not have, and gives the next. */
export const index = (leaf: Kind): WasmFunction => ({
  name: 'index',
  parameters: 2,
  result: I32,
  body(local, [next, end]) {
    const [name, hash, probe] = several(3, local, I32)
    const spare = local(V128)
    const take = (kind: Kind): Code => [
      hashOf(
        kind,
        each(kind, (index) => vectorOf(get(name), index)),
        spare,
        hash,
      ),
      add(next, recordsOf(kind)),
    ]
    return [
      loop(
        'squares',
        when(loadByte(i32.add(read('flags'), tee(name, get(next)))), take(leaf), take(NODE)),
        set(probe, i32.sub(firstProbe(get(hash)), i32.const(1))),
        loop('probes', add(probe, i32.const(1)), branchIf('probes', i32.load(slotAt(get(probe))))),
        i32.store(slotAt(get(probe)), i32.or(tagOf(hash), get(name))),
        branchIf('squares', i32.ltU(get(next), get(end))),
      ),
      get(next),
    ]
  },
})
