import type { Point } from '../../topology/wrap'
import { tileBytes, Tiles, type Square } from '../bytes/tiles'
import { outOfMemory } from '../outOfMemory'
import { AWAKE, QUADS, SHEET_BYTES, SHEETS } from './layout'
import { QuadPhase } from './quadPhase'
import { sheetOf, TILE_BYTES, TILE_LINKS, TILE_SIZE } from './tile'

const PAGE_BYTES = 2 ** 16
/** With room to grow, this keeps addresses below 2^31, where they have no sign. */
const MOST_BYTES = 1.25 * 2 ** 30
/** With fewer tiles, blank ones are not worth finding. */
const FEW_TILES = 2 ** 8

interface QuadTile extends Square {
  readonly address: number
}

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
  /** The corner of the tile at each place in the memory, and the places that have none now. */
  private readonly places: Point[] = []
  private readonly free: number[] = []
  /** With this many tiles, the blank ones are dropped. */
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

  /** The same, and it is made if need be. Until its tile is woken, the next call may drop it. */
  open(x: number, y: number, parity: number): number {
    return (this.tiles.at(x, y) ?? this.add(x, y)).address + sheetOf(x, y, parity)
  }

  /** Makes the tile that the link at an address is missing. */
  extend(link: number): void {
    const offset = link - SHEETS
    const tile = this.places[Math.floor(offset / TILE_BYTES)]
    const [{ x, y }] = TILE_LINKS.filter(({ at }) => at === offset % TILE_BYTES)
    this.add(tile.x + x, tile.y + y)
  }

  isAwake(sheet: number): boolean {
    return (this.words[(sheet + AWAKE) >> 2] | this.words[(sheet + AWAKE + 4) >> 2]) !== 0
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

  private create(x: number, y: number): QuadTile {
    const place = this.free.pop() ?? this.places.length
    const address = SHEETS + TILE_BYTES * place
    if (address + TILE_BYTES > this.bytes.length) this.grow()
    const phases = [new QuadPhase(this, address, 0), new QuadPhase(this, address, 1)]
    this.reach = Math.max(this.reach, Math.abs(x), Math.abs(y))
    this.places[place] = { x, y }
    return { x, y, address, phases }
  }

  private connect({ x, y, address }: QuadTile): void {
    // An iterator here takes longer to compile than all the loops take to run.
    for (let index = 0; index < TILE_LINKS.length; index++) {
      const link = TILE_LINKS[index]
      const other = this.tiles.at(x + link.x, y + link.y)
      if (!other) continue
      this.words[(address + link.at) >> 2] = other.address + link.to
      this.words[(other.address + link.backAt) >> 2] = address + link.backTo
    }
  }

  /** Pages take no real memory until a tile is in them. */
  private grow(): void {
    try {
      this.memory.grow(Math.ceil(this.bytes.length / PAGE_BYTES / 2))
    } catch {
      throw outOfMemory('The pattern', this.bytes.length)
    }
    this.bytes = new Uint8Array(this.memory.buffer)
    this.words = new Int32Array(this.memory.buffer)
  }

  /** Drops the tiles that are blank and asleep. It is next due at twice as many, or halfway to the limit. */
  private sweep(): void {
    const { tiles } = this
    for (const tile of tiles.all) if (this.isBlank(tile)) this.drop(tile)
    const [kept, most] = [tiles.all.size, Math.floor(this.memoryLimit / tileBytes(TILE_SIZE))]
    this.sweepAt = Math.min(Math.max(2 * kept, FEW_TILES), (kept + most) / 2)
  }

  private isBlank({ address }: QuadTile): boolean {
    for (let sheet = address; sheet < address + TILE_BYTES; sheet += SHEET_BYTES) {
      if (this.isAwake(sheet)) return false
      for (let at = QUADS; at < SHEET_BYTES; at += 4)
        if (this.words[(sheet + at) >> 2]) return false
    }
    return true
  }

  private drop(tile: QuadTile): void {
    const { address } = tile
    for (const { at, to, backAt } of TILE_LINKS) {
      const sheet = this.words[(address + at) >> 2]
      if (sheet) this.words[(sheet - to + backAt) >> 2] = 0
    }
    this.bytes.fill(0, address, address + TILE_BYTES)
    this.free.push((address - SHEETS) / TILE_BYTES)
    this.tiles.remove(tile)
  }
}
