import type { Point } from '../../topology/wrap'
import { blankCells, type Cells } from '../bytes/rectangles'
import { Phase, tileBytes, Tiles, type Square } from '../bytes/tiles'
import { outOfMemory } from '../outOfMemory'
import { QUAD_BYTES } from './emitWindow'
import { AWAKE, LINKS, QUADS, ROW_BYTES, SHEET_BYTES, SHEETS, SIDE, SIDES, VERSION } from './layout'

/** A sheet is so many cells on a side. */
export const SHEET_SIZE = 2 * SIDE
/** Four sheets of each parity make a tile, which is what is allocated and read. */
const TILE_SIZE = 2 * SHEET_SIZE
const PAIR_BYTES = 2 * SHEET_BYTES
const TILE_BYTES = 4 * PAIR_BYTES
const PAGE_BYTES = 2 ** 16
/** Addresses stay below this, so that they have no sign. */
const MOST_BYTES = 2 ** 30
/** With fewer tiles, blank ones are not worth finding. */
const FEW_TILES = 2 ** 8

interface QuadTile extends Square {
  readonly address: number
}

/** Where a cell is in a sheet, counted from its first quad, which for an odd one is margin. */
export const byteOf = (x: number, y: number): number =>
  QUADS + ROW_BYTES * (y >> 1) + QUAD_BYTES * (x >> 1) + 2 * (y & 1) + (x & 1)

/** Which pair of sheets in a tile is for a cell. */
const pairOf = (x: number, y: number): number =>
  PAIR_BYTES * ((x & SHEET_SIZE ? 1 : 0) + (y & SHEET_SIZE ? 2 : 0))

/** The sheets that exist, and the memory that they are in. */
export class Sheets {
  readonly memory = new WebAssembly.Memory({ initial: Math.ceil(SHEETS / PAGE_BYTES) })
  readonly tiles: Tiles<QuadTile>
  // Growth replaces both of these, and any new tile may bring it on.
  bytes = new Uint8Array(this.memory.buffer)
  words = new Int32Array(this.memory.buffer)
  /** How far from an axis a tile has ever been. */
  reach = 0
  private readonly memoryLimit: number
  /** The tile that was last at each place in the memory. */
  private readonly places: Point[] = []
  private readonly free: number[] = []
  private sweepAt = 0

  constructor(memoryLimit: number) {
    this.memoryLimit = Math.min(memoryLimit, MOST_BYTES)
    this.tiles = new Tiles(TILE_SIZE, this.memoryLimit, (x, y) => this.create(x, y))
  }

  /** The address of a cell's sheet, if there is one. */
  at(x: number, y: number, parity: number): number | undefined {
    const tile = this.tiles.at(x, y)
    return tile && tile.address + pairOf(x, y) + SHEET_BYTES * parity
  }

  /** The same, and it is made if need be. Until it is woken, the next call may drop it. */
  open(x: number, y: number, parity: number): number {
    if (this.tiles.all.size >= this.sweepAt && !this.tiles.at(x, y)) this.sweep()
    return this.tiles.open(x, y).address + pairOf(x, y) + SHEET_BYTES * parity
  }

  /** Fills in the link at an address. */
  link(address: number): void {
    const offset = address - SHEETS
    const { x, y } = this.places[Math.floor(offset / TILE_BYTES)]
    const index = Math.floor((offset % TILE_BYTES) / SHEET_BYTES)
    const [parity, column, row] = [index & 1, (index >> 1) & 1, index >> 2]
    const side = SIDES[((offset % SHEET_BYTES) - LINKS) / 4]
    const sign = parity ? 1 : -1
    const sheet = this.open(
      x + SHEET_SIZE * (column + sign * side.x),
      y + SHEET_SIZE * (row + sign * side.y),
      parity,
    )
    this.words[address / 4] = sheet
  }

  clear(): void {
    this.bytes.fill(0, SHEETS, SHEETS + TILE_BYTES * this.places.length)
    this.tiles.clear()
    this.places.length = this.free.length = this.reach = this.sweepAt = 0
  }

  private create(x: number, y: number): QuadTile {
    const place = this.free.pop() ?? this.places.length
    const address = SHEETS + TILE_BYTES * place
    if (address + TILE_BYTES > this.bytes.length) this.grow()
    const phases = [new QuadPhase(this, address, 0), new QuadPhase(this, address, 1)]
    this.reach = Math.max(this.reach, Math.abs(x), Math.abs(y))
    return (this.places[place] = { x, y, address, phases })
  }

  private grow(): void {
    try {
      this.memory.grow(Math.ceil(this.bytes.length / PAGE_BYTES / 2))
    } catch {
      throw outOfMemory('The pattern', this.bytes.length)
    }
    this.bytes = new Uint8Array(this.memory.buffer)
    this.words = new Int32Array(this.memory.buffer)
  }

  /** Drops the tiles that are blank and asleep, and if there were any, all the links. */
  private sweep(): void {
    const { tiles, bytes } = this
    const blank = [...tiles.all].filter(({ address }) => this.isBlank(address))
    for (const tile of blank) {
      tiles.remove(tile)
      bytes.fill(0, tile.address, tile.address + TILE_BYTES)
      this.free.push((tile.address - SHEETS) / TILE_BYTES)
    }
    const end = blank.length > 0 ? SHEETS + TILE_BYTES * this.places.length : 0
    for (let sheet = SHEETS; sheet < end; sheet += SHEET_BYTES) {
      bytes.fill(0, sheet + LINKS, sheet + QUADS)
    }
    const [kept, most] = [tiles.all.size, Math.floor(this.memoryLimit / tileBytes(TILE_SIZE))]
    this.sweepAt = Math.min(Math.max(2 * kept, FEW_TILES), (kept + most) / 2)
  }

  private isBlank(address: number): boolean {
    const { words } = this
    for (let at = address / 4; at < (address + TILE_BYTES) / 4; at += SHEET_BYTES / 4) {
      if (words[at + AWAKE / 4] | words[at + AWAKE / 4 + 1]) return false
      for (let quad = QUADS / 4; quad < SHEET_BYTES / 4; quad++) if (words[at + quad]) return false
    }
    return true
  }
}

const unpacked = blankCells(TILE_SIZE ** 2)

/** A tile's four sheets of one parity, for the code that reads tiles of bytes. */
class QuadPhase extends Phase {
  constructor(
    private readonly sheets: Sheets,
    private readonly tile: number,
    private readonly parity: number,
  ) {
    super()
  }

  /** They are lent only until another phase is read. */
  get cells(): Cells {
    const { parity } = this
    const { bytes } = this.sheets
    const first = this.tile + SHEET_BYTES * parity
    const last = SHEET_SIZE - 1
    for (let y = 0, to = 0; y < TILE_SIZE; y++) {
      for (let x = 0; x < TILE_SIZE; x++) {
        unpacked.bytes[to++] =
          bytes[first + pairOf(x, y) + byteOf((x & last) + parity, (y & last) + parity)]
      }
    }
    return unpacked
  }

  get version(): number {
    const { words } = this.sheets
    const first = this.tile + SHEET_BYTES * this.parity + VERSION
    let version = 0
    for (let pair = 0; pair < TILE_BYTES; pair += PAIR_BYTES) version += words[(first + pair) >> 2]
    return version
  }
}
