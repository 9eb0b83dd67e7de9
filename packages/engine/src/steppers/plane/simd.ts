import type { Circuit } from '../../rules/life/circuit'
import { BLOCK_SIZE } from '../kernel/block'
import {
  assemble,
  branchIf,
  get,
  I32,
  i32,
  loop,
  set,
  tee,
  when,
  type Code,
  type WasmFunction,
} from '../kernel/wasm'
import { createWiring, type Wiring } from '../kernel/wiring'
import { ALARM_LIST, AROUND, AWAKE_LIST, AWAKE_SIDES, REACH, VOID } from './layout'
import { stepTile, type Places } from './simdTile'

// Slots and offsets count words, and WebAssembly counts bytes.
const inBytes = (words: Code): Code => i32.shl(words, i32.const(2))
const load = (slot: Code, word: number): Code => i32.load(inBytes(slot), 4 * word)
const store = (slot: Code, word: number, value: Code): Code =>
  i32.store(inBytes(slot), value, 4 * word)

/** A `TileKernel` with the circuit's gates as its instructions. */
export const emitKernel = (circuit: Circuit): Uint8Array<ArrayBuffer> =>
  assemble([emitSweep((wiring, places) => stepTile(circuit, wiring, places))])

/** `wireTile` adds the step of one tile to the wiring, and gives the code of its reach. */
export const emitSweep = (wireTile: (wiring: Wiring, places: Places) => Code): WasmFunction => ({
  name: 'sweep',
  parameters: 1,
  body(local, [phase]) {
    const [tile, reach, source, target] = [local(I32), local(I32), local(I32), local(I32)]
    const head = i32.const(VOID)
    const wiring = createWiring(local)
    const stepReach = wireTile(wiring, {
      from: (side) => i32.add(inBytes(load(get(tile), AROUND + side)), get(source)),
      to: i32.add(inBytes(get(tile)), get(target)),
    })
    return [
      set(source, i32.mul(get(phase), i32.const(4 * BLOCK_SIZE))),
      set(target, i32.xor(get(source), i32.const(4 * BLOCK_SIZE))),
      set(tile, load(head, AWAKE_LIST)),
      loop(
        'tiles',
        wiring.code,
        store(get(tile), REACH, tee(reach, stepReach)),
        when(i32.ne(i32.and(get(reach), load(get(tile), AWAKE_SIDES)), get(reach)), [
          store(get(tile), ALARM_LIST, load(head, ALARM_LIST)),
          store(head, ALARM_LIST, get(tile)),
        ]),
        branchIf('tiles', tee(tile, load(get(tile), AWAKE_LIST))),
      ),
    ]
  },
})
