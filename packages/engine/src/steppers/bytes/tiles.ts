import type { Grid } from '../../topology/grid'
import type { Rect } from '../../topology/rect'
import type { Point } from '../../topology/wrap'
import { outOfMemory } from '../outOfMemory'
import { Box } from './box'
import { SMALLEST_TILE, type ByteKernel } from './kernel'
import { BLANK, blankCells, type Cells, type Place } from './rectangles'

/** What a tile takes besides its cells. */
const OVERHEAD_BYTES = 1024

/** A tile's cells in one generation, and what has been worked out from them since they changed. */
export abstract class Phase {
  abstract readonly cells: Cells
  /** It is 0 while the cells have never been written, and differs after each change. */
  abstract readonly version: number
  private known: { version: number; count?: number; copy?: Int32Array } = { version: 0, count: 0 }

  get population(): number {
    return (this.current().count ??= countOccupied(new Int32Array(this.cells.buffer)))
  }

  /** A copy that nothing will change, four cells to a word. */
  get frozen(): Int32Array {
    return (this.current().copy ??= new Int32Array(this.cells.buffer).slice())
  }

  /** Whether the cells are still those of that copy, if that is known without looking. */
  isStill(frozen: Int32Array): boolean {
    return this.current().copy === frozen
  }

  private current(): Phase['known'] {
    const { version } = this
    if (this.known.version !== version) this.known = { version }
    return this.known
  }
}

class BytePhase extends Phase {
  version = 0

  constructor(readonly cells: Cells) {
    super()
  }

  touch(): void {
    this.version++
  }
}

/** A square of cells, whose corner is at multiples of its side. */
export interface Square extends Point {
  /** The latest even generation, and the latest odd one. */
  readonly phases: readonly Phase[]
}

/** A square, and boxes round the cells that need stepping. */
export class Tile implements Square {
  readonly phases: readonly BytePhase[]
  /** Round the cells that differ from two generations ago. */
  changed = new Box()
  /** The same for the generation in the making. */
  changing = new Box()
  /** Round the cells that are within reach of a change, and so must be stepped. */
  readonly awake = new Box()
  active = false

  constructor(
    readonly x: number,
    readonly y: number,
    size: number,
  ) {
    this.phases = [0, 1].map(() => new BytePhase(blankCells(size * size)))
  }

  /** Where one of its boxes lies on the board, with a margin. */
  areaOf({ left, top, right, bottom }: Box, margin: number): Rect {
    const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin]
    return { x: this.x + left - margin, y: this.y + top - margin, width, height }
  }
}

export const tileBytes = (size: number): number => 2 * size * size + OVERHEAD_BYTES

/** Small tiles follow a sparse pattern on the plane, and large ones have less margin for their area. */
export function tileSizeOf(
  { tileSizes }: ByteKernel,
  grid: Grid | undefined,
  limit: number,
): number {
  if (!grid) return tileSizes.onPlane
  let size = SMALLEST_TILE
  const { columns, rows } = grid
  while (size < Math.min(tileSizes.most, columns, rows)) size *= 2
  if (Math.ceil(columns / size) * Math.ceil(rows / size) * tileBytes(size) <= limit) return size
  throw outOfMemory(`A ${columns}×${rows} board`, limit)
}

/** The tiles that exist. Every other cell is 0. */
export class Tiles<T extends Square = Square> {
  readonly all = new Set<T>()
  private readonly rows = new Map<number, Map<number, T>>()

  constructor(
    readonly size: number,
    private readonly memoryLimit: number,
    private readonly create: (x: number, y: number) => T,
  ) {}

  /** How far a column or row lies into its tile. */
  within(position: number): number {
    return position & (this.size - 1)
  }

  /** Where a cell is among those of its tile. */
  indexOf(x: number, y: number): number {
    return this.within(y) * this.size + this.within(x)
  }

  /** The tile that holds a cell. */
  at(x: number, y: number): T | undefined {
    return this.rows.get(y - this.within(y))?.get(x - this.within(x))
  }

  /** Where a cell is kept in a phase. One that has no tile is at the start of an endless blank. */
  placeOf(cell: Point | null, parity: number): Place {
    const tile = cell && this.at(cell.x, cell.y)
    if (!tile) return BLANK
    const start = this.indexOf(cell.x, cell.y)
    return { cells: tile.phases[parity].cells, start, stride: this.size }
  }

  /** The tile that holds a cell, which is made if need be. */
  open(x: number, y: number): T {
    return this.at(x, y) ?? this.add(x - this.within(x), y - this.within(y))
  }

  remove(tile: T): void {
    const row = this.rows.get(tile.y)
    row?.delete(tile.x)
    if (row?.size === 0) this.rows.delete(tile.y)
    this.all.delete(tile)
  }

  clear(): void {
    this.rows.clear()
    this.all.clear()
  }

  private add(x: number, y: number): T {
    if ((this.all.size + 1) * tileBytes(this.size) > this.memoryLimit) {
      throw outOfMemory('The pattern', this.memoryLimit)
    }
    const tile = this.create(x, y)
    this.rows.set(y, (this.rows.get(y) ?? new Map<number, T>()).set(x, tile))
    this.all.add(tile)
    return tile
  }
}

/** A 1 in each byte of a word that is not 0. */
const occupiedBytes = (word: number): number =>
  ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101

function countOccupied(words: Int32Array): number {
  let count = 0
  for (let index = 0; index < words.length; index++) {
    count += Math.imul(occupiedBytes(words[index]), 0x01010101) >>> 24
  }
  return count
}
