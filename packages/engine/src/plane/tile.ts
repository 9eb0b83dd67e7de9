import { BLOCK_SIZE, type Block } from '../kernel/blockStepper'

/** A bit plane of a tile holds two phases: the latest even generation, and the latest odd one. */
export const TILE_PLANE_SIZE = 2 * BLOCK_SIZE

/** 32×32 cells of the plane. Sets of its rows or columns are words too, with the first in bit 0. */
export class Tile implements Block {
  readonly words: Int32Array
  readonly rows = BLOCK_SIZE
  /** Where the present phase is. It is set when the tile is handed out as a block. */
  start = 0
  /** The 3×3 tiles around this one, in reading order, with VOID where there is none. */
  readonly around: Tile[]
  /** The population of each phase, or -1 until it is counted. */
  readonly populations = [-1, -1]
  /** Whether it is on the plane's list of active tiles. */
  active = false
  /** Where it differs from two generations ago. */
  changedRows = 0
  changedColumns = 0
  /** Where it was edited since it was last stepped. */
  editedRows = 0
  editedColumns = 0
  /** The rows to step in the next pass. */
  awakeRows = 0
  /** Where on the sheet its row 0 would be, during a pass. */
  place = 0

  constructor(
    readonly x: number,
    readonly y: number,
    planes: number,
    outside?: Tile,
  ) {
    this.words = new Int32Array(planes * TILE_PLANE_SIZE)
    const none = outside ?? this
    this.around = [none, none, none, none, this, none, none, none, none]
  }

  isEmpty(): boolean {
    for (let index = 0; index < this.words.length; index++) if (this.words[index]) return false
    return true
  }
}

/** Stands in for every tile that is not there. It stays empty. */
export const VOID = new Tile(1, 1, 8)
