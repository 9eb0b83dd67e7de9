import { BLOCK_SIZE, type Block } from '../kernel/blockStepper'

/** A bit plane of a tile holds two phases: the latest even generation, and the latest odd one. */
export const TILE_PLANE_SIZE = 2 * BLOCK_SIZE

/** A row so far out of range that no margin reaches it. */
export const NEVER = 4 * BLOCK_SIZE

/** 32×32 cells of the plane. A set of its rows or columns is a word, with the first in bit 0. */
export class Tile implements Block {
  readonly rows = BLOCK_SIZE
  /** Where the present phase is. It is set when the tile is handed out as a block. */
  start = 0
  /** The 3×3 tiles around this one, in reading order, with VOID where there is none. */
  readonly around: Tile[] = []
  /** The population of each phase, once it has been counted. */
  evenCount?: number
  oddCount?: number
  /** Whether it is on the plane's list of active tiles. */
  active = false
  /** Where it differs from two generations ago. */
  changedRows = 0
  changedColumns = 0
  /** Where it has been edited since it was last stepped. */
  editedRows = 0
  editedColumns = 0
  /** The rows to step in the next pass: none, until it is woken. */
  firstAwake = NEVER
  lastAwake = -NEVER
  /** During a pass: the rows that it puts on the sheet, and where its row 0 falls there. */
  windowTop = 0
  windowEnd = 0
  window = 0

  constructor(
    readonly x: number,
    readonly y: number,
    /** Where its words are in the workspace. */
    public slot: number,
  ) {}
}

/** Stands in for every tile that is not there. It is at no tile's corner, and its slot stays empty. */
export const VOID = new Tile(1, 1, 0)
