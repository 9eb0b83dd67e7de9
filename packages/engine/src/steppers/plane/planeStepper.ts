import { checkPosition } from '../../limits'
import { highestBit, lowestBit } from '../../pattern/bits'
import { forEachLeaf } from '../../pattern/forEachLeaf'
import { LEAF_SIZE, type CellTree } from '../../pattern/tree'
import type { Rule } from '../../rules/rule'
import type { Rect } from '../../topology/rect'
import { BLOCK_SIZE, blockCorner } from '../kernel/block'
import type { Recipe } from '../kernel/kernel'
import type { KernelKind } from '../kernel/support'
import type { Bookmark, Stepper, StepperSetup, Viewport } from '../stepper'
import type { TileKernel } from './kernel'
import { ALARM_LIST, reachOf, rowsAt, VOID, wordOf } from './layout'
import { bookmarkTiles } from './bookmark'
import { boundsOf, populationOf, sampleTiles, snapshotOf } from './read'
import { TILE_KERNEL } from './recipe'
import { Roster } from './roster'
import { Tiles } from './tiles'

const TILES_PER_CLOCK_READING = 256

/** The infinite plane, as tiles where there is life. README.md explains how they sleep and wake. */
export class PlaneStepper implements Stepper {
  /** A measure of the work so far: each tile that was stepped, times its generations. */
  work = 0
  private tiles: Tiles
  private roster: Roster

  constructor(
    private readonly setup: StepperSetup<Rule>,
    private readonly kind: KernelKind,
    private readonly recipe: Recipe<TileKernel> = TILE_KERNEL,
  ) {
    this.tiles = new Tiles(setup, kind, recipe)
    this.roster = new Roster(this.tiles)
  }

  /** Of the present generation. */
  get parity(): number {
    return this.tiles.phase
  }

  get tileCount(): number {
    return this.tiles.all.length
  }

  step(generations: number, deadline: number): number {
    let done = 0
    let clockAt = this.work + TILES_PER_CLOCK_READING
    try {
      while (done < generations) {
        done += this.advance(generations - done)
        if (deadline === Infinity || this.work < clockAt) continue
        if (performance.now() >= deadline) break
        clockAt = this.work + TILES_PER_CLOCK_READING
      }
    } catch (refusal) {
      // A refused generation changes no cell, so the next call comes to the same refusal.
      if (done === 0) throw refusal
    }
    return done
  }

  get(x: number, y: number): number {
    const { tiles } = this
    const tile = tiles.at(x, y)
    let state = 0
    for (let plane = 0; tile && plane < tiles.planes; plane++) {
      const row = tiles.workspace.words[tiles.startOf(tile, plane) + wordOf(y)]
      state |= ((row >>> (x & 31)) & 1) << plane
    }
    return state
  }

  set(x: number, y: number, state: number): void {
    const flips = this.get(x, y) ^ state
    for (let plane = 0; flips >> plane; plane++) this.flip(x, y, (flips >> plane) & 1, plane)
  }

  population(): number {
    return populationOf(this.tiles)
  }

  bounds(): Rect | null {
    return boundsOf(this.tiles)
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    sampleTiles(this.tiles, viewport, out)
  }

  snapshot(): CellTree {
    return snapshotOf(this.tiles)
  }

  restore(cells: CellTree): void {
    if (this.tileCount > 0) this.clear()
    cells.planes.forEach((root, plane) =>
      forEachLeaf(cells, root, (x, y, firstRow) => {
        const room = BLOCK_SIZE - (x & 31)
        for (let row = 0; row < LEAF_SIZE; row++) {
          this.flip(x, y + row, cells.leaves[firstRow + row], plane)
        }
        for (let row = 0; room < LEAF_SIZE && row < LEAF_SIZE; row++) {
          this.flip(x + room, y + row, cells.leaves[firstRow + row] >> room, plane)
        }
      }),
    )
  }

  bookmark(): Bookmark {
    return bookmarkTiles(this.tiles)
  }

  dispose(): void {
    this.tiles.workspace.release()
  }

  private clear(): void {
    this.dispose()
    this.tiles = new Tiles({ ...this.setup, generation: this.parity }, this.kind, this.recipe)
    this.roster = new Roster(this.tiles)
  }

  /** Flips the bits of some cells from x, y rightward, as far as the end of their tile. */
  private flip(x: number, y: number, bits: number, plane: number): void {
    const columns = bits << (x & 31)
    if (!columns) return
    const { tiles } = this
    const tile = tiles.at(x, y) ?? tiles.add(blockCorner(x), blockCorner(y))
    tiles.workspace.words[tiles.startOf(tile, plane) + wordOf(y)] ^= columns
    const row = y & 31
    // A triangle is seen from two columns away.
    const seen = this.setup.rule.range > 1 ? -1 : columns
    this.roster.noteEdit(tile, reachOf(row === 0 ? seen : 0, seen, row === 31 ? seen : 0))
  }

  /** Does generations until the roster has work to do, or all that are wanted if every tile sleeps. Returns how many. */
  private advance(wanted: number): number {
    const { tiles, roster } = this
    roster.beforeSweep()
    if (roster.awake === 0) {
      tiles.phase ^= wanted % 2
      return wanted
    }
    const kernel = tiles.workspace.open()
    const mayRefuse = tiles.outposts.size > 0
    const most = mayRefuse
      ? 1
      : Math.min(wanted, roster.due, TILES_PER_CLOCK_READING / roster.awake)
    let done = 0
    do kernel.sweep(tiles.phase ^ (done++ & 1))
    while (done < most && kernel.words[ALARM_LIST] === VOID)
    this.work += done * roster.awake
    if (mayRefuse) this.checkOutposts()
    tiles.phase ^= done & 1
    roster.afterSweeps(done)
    return done
  }

  /** Refuses the last sweep if it crossed the limit. Only a birth can, in the lowest bit plane. */
  private checkOutposts(): void {
    const { outposts, phase, workspace } = this.tiles
    try {
      for (const { x, y, slot } of outposts) {
        const outermost = x < 0 ? lowestBit : highestBit
        for (let row = 0; row < BLOCK_SIZE; row++) {
          const cells = workspace.words[rowsAt(slot, phase ^ 1) + wordOf(row)]
          if (cells) checkPosition(x + outermost(cells), y + row)
        }
      }
    } catch (refusal) {
      // The next sweep will compare with the refused cells, and so may miss a change.
      this.roster.postponeReview()
      throw refusal
    }
  }
}
