import { highestBit, lowestBit } from '../../pattern/bits'
import { BLOCK_SIZE, blockCorner, BlockStepper } from '../kernel/blockStepper'
import type { Kernel } from '../kernel/kernel'
import type { KernelKind } from '../kernel/support'
import type { Rect } from '../../topology/rect'
import { stateBits } from '../../rules/life/circuit'
import type { Mark, StepperSetup } from '../stepper'
import { markTiles } from './mark'
import { LONG_PASS, SHORT_PASS, stepTiles } from './sheet'
import { TILE_PLANE_SIZE, VOID, type Tile } from './tile'
import { Tiles } from './tiles'

const TILES_PER_CLOCK_READING = 64
/** With this many rows changing in the average tile, a wider margin costs less than more passes. */
const CROWDED_ROWS = 10

/**
 * The infinite plane, as tiles where there is life.
 *
 * If no cell within n of a row differs from two generations ago, then that row repeats its two phases
 * for n generations more. So a pass of n generations steps only the rows within n of a change. The
 * rest sleep, and cost nothing: the parity of the generation picks their phase.
 */
export class PlaneStepper extends BlockStepper<Kernel, Tile> {
  /** A measure of the work so far: each tile that was stepped, times its generations. */
  tileSteps = 0
  private readonly tiles: Tiles
  /** The tiles that were stepped in the last pass, or have been edited or woken since. */
  private active: Tile[] = []
  /** Where the present cells are in every tile: 0 or BLOCK_SIZE. */
  private phase = 0

  constructor(setup: StepperSetup, kind: KernelKind) {
    const tiles = new Tiles(setup, kind)
    super(tiles.workspace, stateBits(setup.rule), 1, TILE_PLANE_SIZE)
    this.tiles = tiles
  }

  get tileCount(): number {
    return this.tiles.all.length
  }

  step(generations: number, deadline: number): number {
    let done = 0
    let clockAt = this.tileSteps + TILES_PER_CLOCK_READING
    try {
      while (done < generations) {
        done += this.pass(generations - done)
        if (deadline === Infinity || this.tileSteps < clockAt) continue
        if (performance.now() >= deadline) break
        clockAt = this.tileSteps + TILES_PER_CLOCK_READING
      }
    } catch (refusal) {
      // A refused pass changes no cell, so the next call comes to the same refusal.
      if (done === 0) throw refusal
    }
    return done
  }

  mark(): Mark {
    return markTiles(this.tiles, () => this.phase)
  }

  override dispose(): void {
    this.clear()
    super.dispose()
  }

  protected clear(): void {
    this.tiles.clear()
    this.active = []
  }

  protected blockAt(x: number, y: number): Tile | undefined {
    const tile = this.tiles.at(blockCorner(x), blockCorner(y))
    return tile && this.asBlock(tile)
  }

  protected blockToEdit(x: number, y: number, columns: number): Tile {
    const tile = this.blockAt(x, y) ?? this.asBlock(this.tiles.add(blockCorner(x), blockCorner(y)))
    tile.changedRows |= tile.editedRows |= 1 << (y & 31)
    tile.changedColumns |= tile.editedColumns |= columns
    this.activate(tile)
    return tile
  }

  protected forEachBlock(visit: (tile: Tile) => void, area?: Rect): void {
    if (area) this.tiles.atlas.forEachIn(area, (tile) => visit(this.asBlock(tile)))
    else for (const tile of this.tiles.all) visit(this.asBlock(tile))
  }

  /** A tile that sleeps is counted once in each phase. */
  protected override count(tile: Tile): number {
    if (tile.active) return super.count(tile)
    return this.phase
      ? (tile.oddCount ??= super.count(tile))
      : (tile.evenCount ??= super.count(tile))
  }

  private asBlock(tile: Tile): Tile {
    tile.start = tile.slot + this.phase
    return tile
  }

  /** Does some of the generations, and returns how many. */
  private pass(wanted: number): number {
    const { active, tiles } = this
    let generations = Math.min(wanted, tiles.nearLimit ? 1 : this.passLength())
    for (let index = 0, count = active.length; index < count; index++) {
      if (active[index].changedRows) this.wakeAround(active[index], generations)
    }
    this.retireSleepers()
    if (active.length > 0) stepTiles(tiles, active, this.phase, generations)
    else generations = wanted
    this.tileSteps += active.length * generations
    if (generations % 2) this.phase ^= BLOCK_SIZE
    return generations
  }

  private passLength(): number {
    let rows = 0
    for (const { changedRows } of this.active) {
      if (changedRows) rows += highestBit(changedRows) - lowestBit(changedRows) + 1
    }
    return rows >= CROWDED_ROWS * this.active.length ? LONG_PASS : SHORT_PASS
  }

  /** Wakes every row within reach of the box round a tile's changes. */
  private wakeAround(tile: Tile, reach: number): void {
    const top = lowestBit(tile.changedRows) - reach
    const bottom = highestBit(tile.changedRows) + reach
    const west = (lowestBit(tile.changedColumns) - reach) >> 5
    const east = (highestBit(tile.changedColumns) + reach) >> 5
    for (let dy = top >> 5; dy <= bottom >> 5; dy++) {
      const first = Math.max(0, top - dy * BLOCK_SIZE)
      const last = Math.min(31, bottom - dy * BLOCK_SIZE)
      for (let dx = west; dx <= east; dx++) {
        let near = tile.around[4 + 3 * dy + dx]
        if (near === VOID) near = this.tiles.add(tile.x + dx * BLOCK_SIZE, tile.y + dy * BLOCK_SIZE)
        near.firstAwake = Math.min(near.firstAwake, first)
        near.lastAwake = Math.max(near.lastAwake, last)
        this.activate(near)
      }
    }
  }

  private activate(tile: Tile): void {
    if (tile.active) return
    tile.active = true
    tile.evenCount = tile.oddCount = undefined
    this.active.push(tile)
  }

  private retireSleepers(): void {
    const { active } = this
    let awake = 0
    for (const tile of active) {
      tile.active = tile.firstAwake <= tile.lastAwake
      if (tile.active) active[awake++] = tile
      else this.tiles.freeIfEmpty(tile)
    }
    while (active.length > awake) active.pop()
  }
}
