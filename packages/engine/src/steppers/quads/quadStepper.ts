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
import { AWAKE, CHANGED, FUEL, HOST, LEFT, NEXT, PARITY, QUEUES, SHEET_BYTES, SIDE } from './layout'
import { masksFor, MEMOS_BYTES } from './memos'
import { byteOf, SHEET_SIZE, Sheets } from './sheets'

/** How many windows are stepped between readings of the clock, or with no deadline between returns. */
const [FUEL_WATCHED, FUEL_UNWATCHED] = [2 ** 12, 2 ** 18]
const MOST_GENERATIONS = 2 ** 14

let module: WebAssembly.Module | undefined

/** A rule of range 1 on the plane, as quads of 2×2 cells that sleep. README.md explains it. */
export class QuadStepper implements Stepper {
  /** A measure of the work so far: the windows that were stepped. */
  work = 0
  private readonly sheets: Sheets
  private readonly exports: Exports
  private readonly planes: number

  constructor({ rule, memoryLimit }: StepperSetup<Rule>) {
    const sheets = (this.sheets = new Sheets(memoryLimit))
    const env = {
      memory: sheets.memory,
      learn: (address: number) => learn(rule, 0, sheets.words, address / 4),
      extend: (link: number) => sheets.extend(link),
    }
    module ??= compile()
    this.exports = new WebAssembly.Instance(module, { env }).exports as unknown as Exports
    this.planes = 32 - Math.clz32(rule.states - 1)
    sheets.words.set(masksFor(rule), HOST.memos / 4)
  }

  population(): number {
    let population = 0
    for (const { phases } of this.tiles.all) population += phases[this.parity].population
    return population
  }

  bounds(): Rect | null {
    return boundsOf(this.tiles, this.parity)
  }

  get(x: number, y: number): number {
    const { sheets, parity } = this
    const sheet = sheets.at(x, y, parity)
    return sheet ? sheets.bytes[sheet + byteOf(within(x) + parity, within(y) + parity)] : 0
  }

  set(x: number, y: number, state: number): void {
    if (state === this.get(x, y)) return
    const { sheets, parity } = this
    const sheet = sheets.open(x - parity, y - parity, parity)
    const [column, row] = [within(x - parity), within(y - parity)]
    const source = this.unsettle(sheet, column, row)
    // The first time makes any tiles that are missing, so a refusal comes before the change.
    this.spread(source)
    sheets.bytes[sheet + byteOf(column + 2 * parity, row + 2 * parity)] = state
    this.spread(source)
  }

  step(generations: number, deadline: number): number {
    const { sheets } = this
    const returnAt = this.work + FUEL_UNWATCHED
    let done = 0
    do {
      if ((sheets.words[QUEUES / 4] | sheets.words[QUEUES / 4 + 1]) === 0) {
        this.parity ^= (generations - done) % 2
        return generations
      }
      // Nothing travels faster than a cell a generation, so far from the limit nothing can pass it.
      const isNearLimit = sheets.reach + 2 * MOST_GENERATIONS > MAX_COORDINATE
      const wanted = Math.min(generations - done, isNearLimit ? 1 : MOST_GENERATIONS)
      const fuel = deadline === Infinity ? FUEL_UNWATCHED : FUEL_WATCHED
      sheets.words[LEFT / 4] = wanted
      sheets.words[FUEL / 4] = fuel
      try {
        this.exports.run()
        if (isNearLimit) this.checkLimit()
      } catch (refusal) {
        // A refused generation changes no cell, so the next call comes to the same refusal.
        done += wanted - sheets.words[LEFT / 4]
        if (done === 0) throw refusal
        break
      } finally {
        this.work += fuel - sheets.words[FUEL / 4]
      }
      done += wanted - sheets.words[LEFT / 4]
    } while (done < generations && (done === 0 || this.work < returnAt) && performance.now() < deadline)
    return done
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
    sheets.bytes.fill(0, 0, HOST.memos)
    forEachRow(tree, SHEET_SIZE, (x, y, bits, plane) => {
      const sheet = sheets.open(x, y, 0)
      for (const row = within(y); bits; bits &= bits - 1) {
        const column = within(x) + lowestBit(bits)
        this.unsettle(sheet, column, row)
        sheets.bytes[sheet + byteOf(column, row)] |= 1 << plane
      }
    })
    for (let source = sheets.words[QUEUES / 4 + 1]; source; source = sheets.words[(source + NEXT) / 4]) {
      this.spread(source)
    }
  }

  bookmark(): Bookmark {
    return bookmarkTiles(this.tiles, () => this.parity)
  }

  /** The sheets have their own memory, which goes with the last reference to the stepper. */
  dispose(): void {}

  get tiles(): Tiles {
    return this.sheets.tiles
  }

  get memos(): Int32Array {
    return new Int32Array(this.sheets.memory.buffer, HOST.memos, MEMOS_BYTES / 4)
  }

  /** Which phase of the tiles is the present one. */
  get parity(): number {
    return this.sheets.words[PARITY / 4]
  }

  private set parity(parity: number) {
    this.sheets.words[PARITY / 4] = parity
  }

  /**
   * An edited cell does not follow from the window that made it. So this wakes that window, notes it
   * as changed, and returns its sheet.
   */
  private unsettle(sheet: number, x: number, y: number): number {
    const { parity } = this
    const { words, bytes } = this.sheets
    const source = parity ? sheet - SHEET_BYTES : sheet + SHEET_BYTES
    if ((words[(source + AWAKE) >> 2] | words[(source + AWAKE + 4) >> 2]) === 0) {
      words[(source + NEXT) >> 2] = words[QUEUES / 4 + 1 - parity]
      words[QUEUES / 4 + 1 - parity] = source
    }
    bytes[source + AWAKE + (y >> 1)] |= 1 << (x >> 1)
    bytes[source + CHANGED + (y >> 1)] |= 1 << (x >> 1)
    return source
  }

  private spread(source: number): void {
    this.exports[this.parity ? 'spread0' : 'spread1'](source)
  }

  /** Takes back a generation that has a cell past the coordinate limit. */
  private checkLimit(): void {
    const bounds = this.sheets.words[LEFT / 4] === 0 && this.bounds()
    if (!bounds) return
    try {
      checkPosition(bounds.x, bounds.y)
      checkPosition(bounds.x + (bounds.width - 1), bounds.y + (bounds.height - 1))
    } catch (refusal) {
      this.parity ^= 1
      this.sheets.words[LEFT / 4] = 1
      throw refusal
    }
  }
}

/** How far a column or row lies into its sheet. */
const within = (position: number): number => position & (SHEET_SIZE - 1)
