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

/** Where in its tile a cell's sheet is. */
const sheetOf = (x: number, y: number, parity: number): number =>
  SHEET_BYTES * (parity + (x & SHEET_SIZE ? 2 : 0) + (y & SHEET_SIZE ? 4 : 0))

/**
 * The links of a tile's sheets. Each is `at` an offset in the tile, and leads `to` the sheet for the
 * cell at x, y from its corner. The sheet that is paired with that one has a link back.
 */
const ALL_LINKS = [0, 1, 2, 3].flatMap((pair) =>
  [0, 1].flatMap((parity) =>
    SIDES.map((side, index) => {
      const [left, top] = [SHEET_SIZE * (pair & 1), SHEET_SIZE * (pair >> 1)]
      const distance = parity ? SHEET_SIZE : -SHEET_SIZE
      const [x, y] = [left + distance * side.x, top + distance * side.y]
      const field = LINKS + 4 * index
      return {
        x,
        y,
        at: sheetOf(left, top, parity) + field,
        to: sheetOf(x, y, parity),
        backAt: sheetOf(x, y, 1 - parity) + field,
        backTo: sheetOf(left, top, 1 - parity),
      }
    }),
  ),
)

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
    return tile && tile.address + sheetOf(x, y, parity)
  }

  /** The same, and it is made if need be. Until it is woken, the next call may drop it. */
  open(x: number, y: number, parity: number): number {
    return (this.tiles.at(x, y) ?? this.add(x, y)).address + sheetOf(x, y, parity)
  }

  /** Makes the tile that the link at an address is missing. */
  extend(link: number): void {
    const offset = link - SHEETS
    const tile = this.places[Math.floor(offset / TILE_BYTES)]
    const { x, y } = ALL_LINKS.find(({ at }) => at === offset % TILE_BYTES)!
    this.open(tile.x + x, tile.y + y, 0)
  }

  clear(): void {
    this.bytes.fill(0, SHEETS, SHEETS + TILE_BYTES * this.places.length)
    this.tiles.clear()
    this.places.length = this.free.length = this.reach = this.sweepAt = 0
  }

  private add(x: number, y: number): QuadTile {
    if (this.tiles.all.size >= this.sweepAt) this.sweep()
    const tile = this.tiles.open(x, y)
    this.connect(tile)
    return tile
  }

  private connect({ x, y, address }: QuadTile): void {
    for (let index = 0; index < ALL_LINKS.length; index++) {
      const link = ALL_LINKS[index]
      const other = this.tiles.at(x + link.x, y + link.y)
      if (!other) continue
      this.words[(address + link.at) >> 2] = other.address + link.to
      this.words[(other.address + link.backAt) >> 2] = address + link.backTo
    }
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

  /** Drops the tiles that are blank and asleep. */
  private sweep(): void {
    const { tiles, words } = this
    for (const tile of tiles.all) {
      if (!this.isBlank(tile.address)) continue
      for (const { at, to, backAt } of ALL_LINKS) {
        const sheet = words[(tile.address + at) / 4]
        if (sheet) words[(sheet - to + backAt) / 4] = 0
      }
      this.bytes.fill(0, tile.address, tile.address + TILE_BYTES)
      this.free.push((tile.address - SHEETS) / TILE_BYTES)
      tiles.remove(tile)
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
const PLACES: Uint16Array[] = []

/** Where in a tile each of its cells is, in reading order. */
const placesOf = (parity: number): Uint16Array =>
  new Uint16Array(TILE_SIZE ** 2).map((_, at) => {
    const [x, y] = [at % TILE_SIZE, Math.floor(at / TILE_SIZE)]
    const inSheet = byteOf((x % SHEET_SIZE) + parity, (y % SHEET_SIZE) + parity)
    return sheetOf(x, y, parity) + inSheet
  })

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
    const { bytes } = this.sheets
    const { tile } = this
    const places = (PLACES[this.parity] ??= placesOf(this.parity))
    for (let at = 0; at < places.length; at++) unpacked.bytes[at] = bytes[tile + places[at]]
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
