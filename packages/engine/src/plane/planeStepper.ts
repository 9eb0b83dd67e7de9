import { highestBit, lowestBit } from '../bits'
import { BLOCK_SIZE, blockCorner, BlockStepper, outOfMemory } from '../kernel/blockStepper'
import { openKernel, SHARED_WORDS, type Kernel } from '../kernel/kernel'
import type { KernelKind } from '../kernel/support'
import { MAX_COORDINATE } from '../limits'
import type { Rect } from '../pattern/rect'
import { stateBits } from '../rules/circuit'
import type { Mark, StepperSetup } from '../stepper'
import { Atlas } from './atlas'
import { markTiles } from './mark'
import { REACH, sheetSize, stepTiles } from './sheet'
import { Tile, TILE_PLANE_SIZE, VOID } from './tile'

/** What a tile's objects take, apart from its cells. */
const TILE_OVERHEAD_BYTES = 600
const TILES_PER_CLOCK_READING = 64

/**
 * The infinite plane, as tiles where there is life.
 *
 * If no cell within REACH of a row differs from two generations ago, then that row goes on repeating
 * its two phases for REACH generations more. So a pass steps only the rows near a change. The rest
 * sleep, and cost nothing: the parity of the generation picks their phase.
 */
export class PlaneStepper extends BlockStepper<Tile> {
  /** A measure of the work so far: each tile that was stepped, times its generations. */
  tileSteps = 0
  private tiles = new Atlas<Tile>()
  /** The tiles that were stepped in the last pass, or have been edited or woken since. */
  private active: Tile[] = []
  /** Where the present phase is in every tile. */
  private start = 0
  private recent = VOID
  private nearLimit = false
  private kernel?: Kernel
  private readonly mostTiles: number

  constructor(
    private readonly setup: StepperSetup,
    private readonly kind: KernelKind,
  ) {
    super(stateBits(setup.rule), 1, TILE_PLANE_SIZE)
    const sheetWords = (sheetSize(2, this.planes) - sheetSize(0, this.planes)) / 2
    const tileBytes = TILE_OVERHEAD_BYTES + 4 * (this.planes * TILE_PLANE_SIZE + sheetWords)
    this.mostTiles = Math.floor(setup.memoryLimit / tileBytes)
  }

  get tileCount(): number {
    return this.tiles.size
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
    return markTiles(this.tiles, this.planes, () => this.start)
  }

  dispose(): void {
    this.clear()
  }

  protected clear(): void {
    this.tiles = new Atlas()
    this.active = []
    this.recent = VOID
    this.nearLimit = false
    this.kernel = undefined
  }

  protected blockAt(x: number, y: number): Tile | undefined {
    const [left, top] = [blockCorner(x), blockCorner(y)]
    const tile =
      this.recent.x === left && this.recent.y === top ? this.recent : this.tiles.get(left, top)
    if (!tile) return
    tile.start = this.start
    return (this.recent = tile)
  }

  protected blockToEdit(x: number, y: number, columns: number): Tile {
    const tile = this.blockAt(x, y) ?? this.addTile(blockCorner(x), blockCorner(y))
    tile.start = this.start
    tile.changedRows |= tile.editedRows |= 1 << (y & 31)
    tile.changedColumns |= tile.editedColumns |= columns
    tile.populations[this.start / BLOCK_SIZE] = -1
    this.activate(tile)
    return tile
  }

  protected forEachBlock(visit: (tile: Tile) => void, area?: Rect): void {
    this.tiles.forEach((tile) => {
      tile.start = this.start
      visit(tile)
    }, area)
  }

  protected override count(tile: Tile): number {
    const phase = this.start / BLOCK_SIZE
    if (tile.populations[phase] < 0) tile.populations[phase] = super.count(tile)
    return tile.populations[phase]
  }

  /** Does some of the generations, and returns how many. */
  private pass(wanted: number): number {
    const { active } = this
    for (let index = 0, count = active.length; index < count; index++) {
      if (active[index].changedRows) this.wakeAround(active[index])
    }
    this.retireSleepers()
    let generations = wanted
    if (active.length > 0) {
      generations = Math.min(wanted, this.nearLimit ? 1 : REACH)
      const kernel = this.kernelFor(active.length)
      stepTiles(kernel, active, this.planes, this.start, generations, this.nearLimit)
      this.tileSteps += active.length * generations
    }
    if (generations % 2) this.start ^= BLOCK_SIZE
    return generations
  }

  /** Wakes every row within REACH of the box round a tile's changes. */
  private wakeAround(tile: Tile): void {
    const top = lowestBit(tile.changedRows) - REACH
    const bottom = highestBit(tile.changedRows) + REACH
    const west = (lowestBit(tile.changedColumns) - REACH) >> 5
    const east = (highestBit(tile.changedColumns) + REACH) >> 5
    for (let dy = top >> 5; dy <= bottom >> 5; dy++) {
      const first = Math.max(0, top - dy * BLOCK_SIZE)
      const last = Math.min(31, bottom - dy * BLOCK_SIZE)
      for (let dx = west; dx <= east; dx++) {
        let near = tile.around[4 + 3 * dy + dx]
        if (near === VOID) near = this.addTile(tile.x + dx * BLOCK_SIZE, tile.y + dy * BLOCK_SIZE)
        near.awakeRows |= (1 << first) | (1 << last)
        this.activate(near)
      }
    }
  }

  private activate(tile: Tile): void {
    if (!tile.active) this.active.push(tile)
    tile.active = true
  }

  private retireSleepers(): void {
    const { active } = this
    let awake = 0
    for (const tile of active) {
      tile.active = tile.awakeRows !== 0
      if (tile.active) active[awake++] = tile
      else if (tile.isEmpty()) this.removeTile(tile)
    }
    while (active.length > awake) active.pop()
  }

  private addTile(x: number, y: number): Tile {
    if (this.tiles.size >= this.mostTiles) throw outOfMemory('The pattern', this.setup.memoryLimit)
    const tile = new Tile(x, y, this.planes, VOID)
    for (let side = 0; side < 9; side++) {
      const near = this.tiles.get(
        x + ((side % 3) - 1) * BLOCK_SIZE,
        y + (Math.floor(side / 3) - 1) * BLOCK_SIZE,
      )
      if (!near) continue
      tile.around[side] = near
      near.around[8 - side] = tile
    }
    this.tiles.add(tile)
    this.nearLimit ||= Math.max(x, y, -x - 1, -y - 1) >= MAX_COORDINATE
    return tile
  }

  private removeTile(tile: Tile): void {
    tile.around.forEach((near, side) => (near.around[8 - side] = VOID))
    this.tiles.delete(tile)
    this.recent = VOID
  }

  /** It keeps a kernel until the sheet outgrows it, or needs only a small part of it. */
  private kernelFor(tiles: number): Kernel {
    const needed = sheetSize(tiles, this.planes)
    const size = this.kernel?.words.length ?? 0
    if (this.kernel && needed <= size && size <= Math.max(SHARED_WORDS, 8 * needed))
      return this.kernel
    const roomy = sheetSize(Math.min(2 * tiles, this.mostTiles), this.planes)
    return (this.kernel = openKernel(
      this.setup.rule,
      needed > SHARED_WORDS ? roomy : needed,
      this.kind,
    ))
  }
}
