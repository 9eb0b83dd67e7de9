import { checkPosition, MAX_COORDINATE } from '../../limits'
import { lowestBit } from '../../pattern/bits'
import type { CellTree } from '../../pattern/tree'
import type { Rule } from '../../rules/rule'
import type { Rect } from '../../topology/rect'
import { learn } from '../bytes/memo'
import { forEachRow } from '../bytes/pieces'
import { bookmarkTiles, boundsOf, sample, snapshot } from '../bytes/read'
import type { Tiles } from '../bytes/tiles'
import type { Bookmark, Stepper, StepperSetup, Viewport } from '../stepper'
import { compile, type Exports } from './emitSheets'
import { AWAKE, CHANGED, DONE, FUEL, HOST, NEXT, PARITY, queueOf, toOther, WANTED } from './layout'
import { masksFor, MEMOS_BYTES } from './memos'
import { Sheets } from './sheets'
import { byteOf, SHEET_SIZE, within } from './tile'

/** A lap is one call of the compiled code. It ends after about so many windows, or so many generations. */
const [LAP_WINDOWS, LAP_GENERATIONS] = [2 ** 12, 2 ** 12]
/** A step returns after about so many windows, which lets `'auto'` judge it by counted work. */
const STEP_WINDOWS = 200_000

let module: WebAssembly.Module | undefined

/** A rule of range 1 on the plane, as quads of 2×2 cells that sleep. README.md explains it. */
export class QuadStepper implements Stepper {
  /** A measure of the work so far: the windows that were stepped. */
  work = 0
  /** So many more generations step every restored cell. That says nothing of later ones, so it is not counted. */
  private uncounted = 0
  private readonly sheets: Sheets
  private readonly exports: Exports
  private readonly planes: number

  constructor({ rule, memoryLimit }: StepperSetup<Rule>) {
    const sheets = (this.sheets = new Sheets(memoryLimit))
    const env = {
      memory: sheets.memory,
      learn: (address: number) => learn(rule, 0, sheets.words, address >> 2),
      extend: (link: number) => sheets.extend(link),
    }
    module ??= compile()
    this.exports = new WebAssembly.Instance(module, { env }).exports as unknown as Exports
    this.planes = 32 - Math.clz32(rule.states - 1)
    this.memos.set(masksFor(rule))
  }

  get tiles(): Tiles {
    return this.sheets.tiles
  }

  /** Which phase of the tiles is the present one. */
  get parity(): number {
    return this.read(PARITY)
  }

  /** What it has learnt about the rule. */
  get memos(): Int32Array {
    return new Int32Array(this.sheets.memory.buffer, HOST.memos, MEMOS_BYTES / 4)
  }

  population(): number {
    const { parity } = this
    let population = 0
    for (const { phases } of this.tiles.all) population += phases[parity].population
    return population
  }

  bounds(): Rect | null {
    return boundsOf(this.tiles, this.parity)
  }

  get(x: number, y: number): number {
    const { sheets, parity } = this
    const sheet = sheets.at(x, y, parity)
    return sheet ? sheets.bytes[sheet + byteOf(within(x), within(y), parity)] : 0
  }

  set(x: number, y: number, state: number): void {
    if (state === this.get(x, y)) return
    const { sheets, parity } = this
    // An odd sheet's own cells begin one after its corner.
    const sheet = sheets.open(x - parity, y - parity, parity)
    const [column, row] = [within(x - parity), within(y - parity)]
    // The first time makes any tiles that are missing, so a refusal comes before the change.
    this.spread(this.unsettle(sheet, column, row))
    sheets.bytes[sheet + byteOf(column + parity, row + parity, parity)] = state
    this.spread(this.unsettle(sheet, column, row))
  }

  step(generations: number, deadline: number): number {
    const returnAt = this.work + STEP_WINDOWS
    this.write(DONE, 0)
    try {
      while (this.read(DONE) < generations) {
        if (!this.read(queueOf(0)) && !this.read(queueOf(1))) {
          this.write(PARITY, this.parity ^ ((generations - this.read(DONE)) % 2))
          return generations
        }
        this.lap(generations)
        if (performance.now() >= deadline || (this.work >= returnAt && this.read(DONE) > 0)) break
      }
    } catch (refusal) {
      // A refused generation changes no cell, so the next call comes to the same refusal.
      if (this.read(DONE) === 0) throw refusal
    }
    return this.read(DONE)
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    sample(this.tiles, this.parity, viewport, out)
  }

  snapshot(): CellTree {
    return snapshot(this.tiles, this.parity, this.planes)
  }

  restore(tree: CellTree): void {
    const { sheets } = this
    sheets.clear()
    this.uncounted = 2
    for (const variable of [PARITY, queueOf(0), queueOf(1)]) this.write(variable, 0)
    forEachRow(tree, SHEET_SIZE, (x, y, bits, plane) => {
      const sheet = sheets.open(x, y, 0)
      for (const row = within(y); bits; bits &= bits - 1) {
        const column = within(x) + lowestBit(bits)
        this.unsettle(sheet, column, row)
        sheets.bytes[sheet + byteOf(column, row, 0)] |= 1 << plane
      }
    })
    for (let source = this.read(queueOf(1)); source; source = this.read(source + NEXT)) {
      this.spread(source)
    }
  }

  bookmark(): Bookmark {
    return bookmarkTiles(this.tiles, () => this.parity)
  }

  /** The sheets have their own memory, which goes with the last reference to the stepper. */
  dispose(): void {}

  private lap(generations: number): void {
    const done = this.read(DONE)
    // Nothing travels faster than a cell a generation, so a lap cannot pass the limit from afar.
    const isNearLimit = this.sheets.reach + 2 * LAP_GENERATIONS > MAX_COORDINATE
    const most = isNearLimit ? 1 : this.uncounted || LAP_GENERATIONS
    this.write(WANTED, Math.min(generations, done + most))
    this.write(FUEL, LAP_WINDOWS)
    this.exports.run()
    if (this.uncounted > 0) this.uncounted -= this.read(DONE) - done
    else this.work += LAP_WINDOWS - this.read(FUEL)
    if (isNearLimit && this.read(DONE) > done) this.checkLimit()
  }

  /** Takes back the latest generation, if it has a cell past the coordinate limit. */
  private checkLimit(): void {
    const bounds = this.bounds()
    if (!bounds) return
    try {
      checkPosition(bounds.x, bounds.y)
      checkPosition(bounds.x + (bounds.width - 1), bounds.y + (bounds.height - 1))
    } catch (refusal) {
      this.write(PARITY, 1 - this.parity)
      this.write(DONE, this.read(DONE) - 1)
      throw refusal
    }
  }

  /**
   * An edited cell does not follow from the window that made it. So this wakes that window, notes its
   * centre as changed, and returns its sheet. The cell is counted from the first of the sheet's own.
   */
  private unsettle(sheet: number, x: number, y: number): number {
    const { sheets, parity } = this
    const source = sheet + toOther(parity)
    if (!sheets.isAwake(source)) {
      this.write(source + NEXT, this.read(queueOf(1 - parity)))
      this.write(queueOf(1 - parity), source)
    }
    sheets.bytes[source + AWAKE + (y >> 1)] |= 1 << (x >> 1)
    sheets.bytes[source + CHANGED + (y >> 1)] |= 1 << (x >> 1)
    return source
  }

  private spread(source: number): void {
    this.exports[this.parity ? 'spread0' : 'spread1'](source)
  }

  private read(address: number): number {
    return this.sheets.words[address >> 2]
  }

  private write(address: number, word: number): void {
    this.sheets.words[address >> 2] = word
  }
}
