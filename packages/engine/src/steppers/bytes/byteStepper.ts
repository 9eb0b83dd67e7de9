import { LifeError } from '../../errors'
import { checkPosition } from '../../limits'
import { highestBit, lowestBit } from '../../pattern/bits'
import type { CellTree } from '../../pattern/tree'
import { finite, gridRect, type AnyGrid, type Grid } from '../../topology/grid'
import type { Rect } from '../../topology/rect'
import type { Rule } from '../../rules/rule'
import type { Bookmark, Stepper, StepperSetup, Viewport } from '../stepper'
import { Box } from './box'
import type { ByteKernel, StepTorus } from './kernel'
import { forEachPiece, forEachRow } from './pieces'
import { boundsOf, bookmarkTiles, sample, snapshot } from './read'
import { copyRectangle, findChanges, type Place } from './rectangles'
import { Tile, Tiles, tileSizeOf } from './tiles'

/** Reading the clock costs as much as stepping a few cells, so it waits for this many. */
const CELLS_PER_CLOCK_READING = 2 ** 10
/** Once so much of a torus is changing, stepping all of it costs less than finding what changed. */
const BUSY_SHARE = 1 / 4
/** A busy torus tends to stay so. Only two generations in so many go by tiles, to see if it has. */
const [SEARCH_EVERY, SEARCH_LENGTH] = [64, 2]

/** Any rule on any board, as tiles of a byte a cell that sleep. README.md explains it. */
export class ByteStepper implements Stepper {
  /** A measure of the work so far: each cell that was stepped, times its generations. */
  work = 0
  private readonly grid?: AnyGrid
  private readonly alternates: boolean
  private readonly planes: number
  private readonly tiles: Tiles<Tile>
  /** The tiles that were stepped last, or have been edited or woken since. */
  private active: Tile[] = []
  /** How many of them the generation in the making has stepped, once it has woken them. */
  private stepped?: number
  /** How many generations it has stepped. */
  private age = 0
  private clockAt = 0
  /** Of the present generation. */
  private parity: number

  constructor(
    { rule, grid, generation = 0, memoryLimit }: StepperSetup<Rule>,
    private readonly kernel: ByteKernel,
  ) {
    if (kernel.fillsSpace && !finite(grid)) {
      throw new LifeError(
        'unsupported-rule',
        `The rule "${rule.name}" fills empty space, so it needs a finite board.`,
      )
    }
    this.grid = grid
    this.alternates = rule.alternates ?? false
    this.parity = generation % 2
    this.planes = 32 - Math.clz32(rule.states - 1)
    const size = tileSizeOf(kernel, finite(grid), memoryLimit)
    this.tiles = new Tiles(size, memoryLimit, (x, y) => new Tile(x, y, size))
    this.clear()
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
    const { cells, start } = this.tiles.placeOf({ x, y }, this.parity)
    return cells.bytes[start]
  }

  set(x: number, y: number, state: number): void {
    if (state !== this.get(x, y)) this.edit(x, y, 1, 1)[this.tiles.indexOf(x, y)] = state
  }

  step(generations: number, deadline: number): number {
    const { stepTorus } = this.kernel
    let done = 0
    try {
      while (done < generations) {
        const torus = stepTorus && this.busyTorus()
        if (torus) return done + this.stepWhole(stepTorus, torus, generations - done, deadline)
        if (!this.stepOnce(deadline)) break
        done++
        if (this.active.length > 0) continue
        this.parity ^= (generations - done) % 2
        return generations
      }
    } catch (refusal) {
      // A refused generation changes no cell, so the next call comes to the same refusal.
      if (done === 0) throw refusal
    }
    return done
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    sample(this.tiles, this.parity, viewport, out)
  }

  snapshot(): CellTree {
    return snapshot(this.tiles, this.parity, this.planes)
  }

  restore(tree: CellTree): void {
    this.clear()
    forEachRow(tree, this.tiles.size, (x, y, bits, plane) => {
      const cells = this.edit(x, y, highestBit(bits) + 1, 1)
      const start = this.tiles.indexOf(x, y)
      for (; bits; bits &= bits - 1) cells[start + lowestBit(bits)] |= 1 << plane
    })
  }

  bookmark(): Bookmark {
    const { parity } = this
    const { matches } = bookmarkTiles(this.tiles, () => this.parity)
    // Under a rule that alternates, the same cells have another future at the other parity.
    const inTurn = (): boolean => !this.alternates || this.parity === parity || !this.population()
    return { matches: () => matches() && inTurn() }
  }

  dispose(): void {
    this.tiles.clear()
    this.active = []
  }

  private clear(): void {
    const { grid } = this
    this.dispose()
    this.stepped = undefined
    if (!grid || !this.kernel.fillsSpace) return
    forEachPiece(undefined, this.tiles.size, gridRect(grid), ({ x, y, width, height }) =>
      this.edit(x, y, width, height),
    )
  }

  /** The present cells of a tile, ready for a change to a rectangle of them. */
  private edit(x: number, y: number, width: number, height: number): Uint8Array {
    const tile = this.activate(this.tiles.open(x, y))
    const [left, top] = [x - tile.x, y - tile.y]
    // These cells do not follow from the other phase, so two generations must pass before they sleep.
    tile.changed.add(left, top, left + width, top + height)
    tile.changing.add(left, top, left + width, top + height)
    tile.phases[this.parity].touch()
    this.stepped = undefined
    return tile.phases[this.parity].cells.bytes
  }

  /** Goes on with the generation in the making, and says whether it is finished. */
  private stepOnce(deadline: number): boolean {
    if (this.stepped === undefined) this.wake()
    for (this.stepped ??= 0; this.stepped < this.active.length;) {
      this.stepTile(this.active[this.stepped])
      this.stepped++
      if (deadline === Infinity || this.work < this.clockAt) continue
      this.clockAt = this.work + CELLS_PER_CLOCK_READING
      if (performance.now() >= deadline) return false
    }
    for (const tile of this.active) {
      const { changed, changing, awake } = tile
      changed.clear()
      awake.clear()
      tile.changed = changing
      tile.changing = changed
    }
    this.stepped = undefined
    this.parity ^= 1
    this.age++
    return true
  }

  /** The board, if it is a torus of one tile that should now be stepped as a whole. */
  private busyTorus(): Rect | undefined {
    const { grid, active, tiles } = this
    if (this.age % SEARCH_EVERY < SEARCH_LENGTH || active.length !== 1) return
    const board = finite(grid)
    if (!isPlainTorus(board)) return
    const { columns, rows } = board
    const { width, height } = active[0].areaOf(active[0].changed, 0)
    const isBusy = !active[0].changed.isEmpty && width * height >= BUSY_SHARE * columns * rows
    return isBusy && Math.max(columns, rows) <= tiles.size ? gridRect(board) : undefined
  }

  /** Leaves the cells with the kernel until the next search is due, and says how far they went. */
  private stepWhole(
    stepTorus: StepTorus,
    torus: Rect,
    generations: number,
    deadline: number,
  ): number {
    const { width, height } = torus
    const most = Math.min(generations, SEARCH_EVERY - (this.age % SEARCH_EVERY))
    let [cells, done] = [this.gather(torus), 0]
    do cells = stepTorus(torus, (this.parity + done) % 2, cells)
    while (++done < most && performance.now() < deadline)
    this.parity ^= done % 2
    this.age += done
    this.work += done * width * height
    this.edit(torus.x, torus.y, width, height)
    copyRectangle(cells, this.tiles.placeOf(torus, this.parity), width, height)
    return done
  }

  /** Wakes every cell within reach of a change, and lets the other tiles sleep or go. */
  private wake(): void {
    const { tiles } = this
    for (const tile of this.active) {
      if (tile.changed.isEmpty) continue
      const area = tile.areaOf(tile.changed, this.kernel.reach)
      forEachPiece(this.grid, tiles.size, area, ({ width, height }, source) => {
        if (!source) return
        const { x, y } = source
        const [left, top] = [tiles.within(x), tiles.within(y)]
        this.activate(tiles.open(x, y)).awake.add(left, top, left + width, top + height)
      })
    }
    this.active = this.active.filter((tile) => {
      tile.active = !tile.awake.isEmpty
      if (!tile.active && tile.phases.every((phase) => phase.population === 0)) tiles.remove(tile)
      return tile.active
    })
  }

  private activate(tile: Tile): Tile {
    if (!tile.active) this.active.push(tile)
    tile.active = true
    return tile
  }

  /** Writes the next generation of a tile's awake cells over the last, and notes what differs. */
  private stepTile(tile: Tile): void {
    const { kernel, parity } = this
    const { size } = this.tiles
    const { left, top } = tile.awake
    const area = tile.areaOf(tile.awake, 0)
    const { width, height } = area
    const next =
      kernel.stepTorus && isWholeTorus(area, finite(this.grid))
        ? kernel.stepTorus(area, parity, this.gather(area))
        : kernel.step(area, parity, this.gather(tile.areaOf(tile.awake, kernel.reach)))
    const phase = tile.phases[parity ^ 1]
    const last = { cells: phase.cells, start: top * size + left, stride: size }
    this.work += width * height

    const changes = new Box()
    findChanges(next, last, width, height, changes)
    if (changes.isEmpty) return
    checkPosition(area.x + changes.left, area.y + changes.top)
    checkPosition(area.x + changes.right - 1, area.y + changes.bottom - 1)
    copyRectangle(next, last, width, height)
    phase.touch()
    tile.changing.add(
      left + changes.left,
      top + changes.top,
      left + changes.right,
      top + changes.bottom,
    )
  }

  /** Fills the kernel's window with the present cells of an area. */
  private gather(area: Rect): Place {
    const { tiles } = this
    const window = this.kernel.window(area.width, area.height)
    forEachPiece(this.grid, tiles.size, area, ({ x, y, width, height }, source) => {
      const start = window.start + (y - area.y) * window.stride + (x - area.x)
      const to = { cells: window.cells, start, stride: window.stride }
      copyRectangle(tiles.placeOf(source, this.parity), to, width, height)
    })
    return window
  }
}

const isPlainTorus = (grid?: Grid): grid is Grid => grid?.topology === 'torus' && !grid.shift
const isWholeTorus = ({ width, height }: Rect, grid?: Grid): boolean =>
  isPlainTorus(grid) && width === grid.columns && height === grid.rows
