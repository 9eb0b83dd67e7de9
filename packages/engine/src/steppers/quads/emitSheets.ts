import { lessSigned, several } from '../hashlife/compiled/instructions'
import {
  assemble,
  branchIf,
  call,
  get,
  i32,
  I32,
  I64,
  leave,
  loop,
  set,
  tee,
  when,
  type Code,
  type WasmFunction,
} from '../kernel/wasm'
import { learnWindow, QUAD_BYTES, windowMemo } from './emitWindow'
import { i64 } from './i64'
import {
  AWAKE,
  CHANGED,
  DONE,
  EXTEND,
  FUEL,
  HELPERS,
  HOST,
  LINKS,
  NEXT,
  PARITY,
  QUADS,
  queueOf,
  ROW_BYTES,
  SIDE,
  SIDES,
  SPREAD,
  STEP_QUEUE,
  toOther,
  VERSION,
  WANTED,
} from './layout'

/** The functions of the module that JavaScript calls. */
export interface Exports {
  /** Steps until the wanted generations are done or the fuel is spent. */
  run(): void
  /** For a sheet of each parity that has changed centres. */
  spread0(sheet: number): void
  spread1(sheet: number): void
}

const ZERO = i32.const(0)
const NONE = i64.const(0n)
const FIRST_COLUMN = 0x0101010101010101n
const hasAny = (windows: Code): Code => i64.differ(windows, NONE)
const read = (variable: number): Code => i32.load(ZERO, variable)
const write = (variable: number, value: Code): Code => i32.store(ZERO, value, variable)
const isOutOfFuel = lessSigned(read(FUEL), ZERO)

/** Wakes the windows that hold the changed centres of a sheet, and copies those on an edge across it. */
const spread = (from: number): WasmFunction => ({
  name: `spread${from}`,
  parameters: 1,
  body(local, [sheet]) {
    const parity = 1 - from
    const [next, target] = several(2, local, I32)
    const [changed, within, beside, windows] = several(4, local, I64)
    // An odd quad is in the window that made it and those after, and an even one in those before.
    const [on, back] = parity ? [i64.shl, i64.shrU] : [i64.shrU, i64.shl]
    const by = (shift: typeof on, bits: Code, places: number): Code =>
      shift(bits, i64.const(BigInt(places)))
    /** The column of centres that the sheet beside this one has a copy of. */
    const edge = parity ? FIRST_COLUMN << BigInt(SIDE - 1) : FIRST_COLUMN

    const wake = (woken: number): Code => [
      when(i64.isZero(i64.load(get(woken), AWAKE)), [
        i32.store(get(woken), read(queueOf(parity)), NEXT),
        write(queueOf(parity), get(woken)),
      ]),
      i64.store(get(woken), i64.or(i64.load(get(woken), AWAKE), get(windows)), AWAKE),
      i32.store(get(woken), i32.add(i32.load(get(woken), VERSION), i32.const(1)), VERSION),
    ]
    /** The windows that wake in the sheet so far across and down. */
    const windowsAt = (x: number, y: number): Code => {
      const row = get(x ? beside : within)
      return y ? by(back, row, SIDE * (SIDE - 1)) : i64.or(row, by(on, row, SIDE))
    }
    const copyEdge = (x: number, y: number): Code =>
      Array.from({ length: x && y ? 1 : SIDE }, (_, along) => {
        const placeOf = (across: number): number => {
          const [column, row] = [x, y].map((crosses) => (crosses ? across : along + parity))
          return QUADS + ROW_BYTES * row + QUAD_BYTES * column
        }
        const quad = i32.load(get(next), placeOf(SIDE * parity))
        return i32.store(get(target), quad, placeOf(SIDE * from))
      })
    const crossEdges = SIDES.map(({ x, y }, side) => {
      const link = i32.add(get(next), i32.const(LINKS + 4 * side))
      return when(hasAny(tee(windows, windowsAt(x, y))), [
        when(i32.eqz(i32.load(link)), call(EXTEND, link)),
        set(target, i32.load(link)),
        copyEdge(x, y),
        wake(target),
      ])
    })

    return [
      set(next, i32.add(get(sheet), i32.const(toOther(from)))),
      set(changed, i64.load(get(sheet), CHANGED)),
      // A change is widened along its row here, and then down its column by `windowsAt`.
      set(within, i64.or(get(changed), by(on, i64.and(get(changed), i64.const(~edge)), 1))),
      set(beside, by(back, i64.and(get(changed), i64.const(edge)), SIDE - 1)),
      set(windows, windowsAt(0, 0)),
      wake(next),
      crossEdges,
      i64.store(get(sheet), NONE, CHANGED),
    ]
  },
})

/** Steps the sheets in a queue, while there is fuel. One leaves it only when nothing more can throw. */
const stepQueue = (parity: number): WasmFunction => ({
  name: `stepQueue${parity}`,
  parameters: 0,
  body(local) {
    const [sheet, index, at, centre] = several(4, local, I32)
    const [awake, changed] = several(2, local, I64)
    const windows = windowMemo(local, HOST, ROW_BYTES)
    // An odd sheet's own quads follow its margin, and an even one's come before.
    const result = i32.add(
      get(at),
      i32.const(QUADS + toOther(parity) + (parity ? 0 : ROW_BYTES + QUAD_BYTES)),
    )
    const quadsBefore = i32.add(get(index), i32.shrU(get(index), i32.const(Math.log2(SIDE))))
    const stepWindow = [
      set(index, i64.toWord(i64.lowestBit(get(awake)))),
      set(at, i32.add(get(sheet), i32.mul(quadsBefore, i32.const(QUAD_BYTES)))),
      set(centre, windows.centreOf(get(at), QUADS)),
      set(
        changed,
        i64.or(
          get(changed),
          i64.shl(i64.fromWord(i32.ne(get(centre), i32.load(result))), i64.fromWord(get(index))),
        ),
      ),
      i32.store(result, get(centre)),
      set(awake, i64.and(get(awake), i64.sub(get(awake), i64.const(1n)))),
    ]
    const stepSheet = [
      set(awake, i64.load(get(sheet), AWAKE)),
      set(changed, i64.load(get(sheet), CHANGED)),
      write(FUEL, i32.sub(read(FUEL), i64.toWord(i64.countBits(get(awake))))),
      loop('windows', stepWindow, branchIf('windows', hasAny(get(awake)))),
      when(hasAny(get(changed)), [
        i64.store(get(sheet), get(changed), CHANGED),
        call(SPREAD + parity, get(sheet)),
      ]),
      i64.store(get(sheet), NONE, AWAKE),
      write(queueOf(parity), i32.load(get(sheet), NEXT)),
    ]
    return [
      windows.start,
      loop(
        'sheets',
        when(tee(sheet, read(queueOf(parity))), [
          stepSheet,
          branchIf('sheets', i32.eqz(isOutOfFuel)),
        ]),
      ),
    ]
  },
})

const run: WasmFunction = {
  name: 'run',
  parameters: 0,
  body() {
    const finishGeneration = (parity: number): Code => [
      call(STEP_QUEUE + parity),
      when(read(queueOf(parity)), leave()),
      write(PARITY, i32.const(1 - parity)),
    ]
    return loop(
      'generations',
      when(read(PARITY), finishGeneration(1), finishGeneration(0)),
      write(DONE, i32.add(read(DONE), i32.const(1))),
      when(isOutOfFuel, leave()),
      branchIf('generations', i32.ltU(read(DONE), read(WANTED))),
    )
  },
}

/** It asks the rule through a memo, so one module serves every rule. */
export const compile = (): WebAssembly.Module =>
  new WebAssembly.Module(
    assemble([learnWindow(HOST), ...[0, 1].map(spread), ...[0, 1].map(stepQueue), run], HELPERS),
  )
