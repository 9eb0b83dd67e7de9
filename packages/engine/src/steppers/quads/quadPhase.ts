import { blankCells, type Cells } from '../bytes/rectangles'
import { Phase } from '../bytes/tiles'
import { SHEET_BYTES, VERSION } from './layout'
import { byteOf, sheetOf, TILE_BYTES, TILE_SIZE, within } from './tile'

const unpacked = blankCells(TILE_SIZE ** 2)
/** For each parity, where in a tile its cells are, in reading order. */
const orders: Uint16Array[] = []

const orderOf = (parity: number): Uint16Array =>
  (orders[parity] ??= new Uint16Array(TILE_SIZE ** 2).map((_, at) => {
    const [x, y] = [at % TILE_SIZE, Math.floor(at / TILE_SIZE)]
    return sheetOf(x, y, parity) + byteOf(within(x), within(y), parity)
  }))

/** A tile's four sheets of one parity, for the code that reads tiles of bytes. */
export class QuadPhase extends Phase {
  constructor(
    private readonly memory: { bytes: Uint8Array; words: Int32Array },
    private readonly tile: number,
    private readonly parity: number,
  ) {
    super()
  }

  /** They are lent only until another phase is read. */
  get cells(): Cells {
    const { tile } = this
    const { bytes } = this.memory
    const order = orderOf(this.parity)
    for (let at = 0; at < order.length; at++) unpacked.bytes[at] = bytes[tile + order[at]]
    return unpacked
  }

  get version(): number {
    let version = 0
    for (let sheet = SHEET_BYTES * this.parity; sheet < TILE_BYTES; sheet += 2 * SHEET_BYTES) {
      version += this.memory.words[(this.tile + sheet + VERSION) >> 2]
    }
    return version
  }
}
