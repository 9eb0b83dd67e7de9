import { BLOCK_SIZE } from '../kernel/block'

/*
 * A tile is 32×32 cells. Its slot is where its words begin in the workspace:
 *
 *     0       2       3       4          16          48         80
 *     │ links │ reach │ awake │ around   │ even rows │ odd rows │ further bit planes, likewise
 *
 * A phase is the parity of a generation. A side is one of the 3×3 tiles centred on this one, and a
 * set of sides has a bit for each:
 *
 *     0 3 6
 *     1 4 7
 *     2 5 8
 */

/** A list is threaded through one link of each tile, which holds the next slot. */
export const AWAKE_LIST = 0
/** The tiles whose changes touch a side that is asleep or missing. */
export const ALARM_LIST = 1
/** The sides that the tile's latest changes touch. */
export const REACH = 2
/** The sides that are awake. */
export const AWAKE_SIDES = 3
/** The slot on each side. */
export const AROUND = 4
export const CELLS = 16
export const TILE_PLANE_SIZE = 2 * BLOCK_SIZE

/** The slot that stands in for every missing tile. It has no cells, and begins and ends each list. */
export const VOID = 0

export const SIDES = 9
export const WEST = 1
export const SELF = 4
export const EAST = 7
export const opposite = (side: number): number => SIDES - 1 - side

/** The sides that some changes touch, from their columns in the top row, any row and the bottom row. */
export const reachOf = (top: number, any: number, bottom: number): number =>
  across(top) | (across(any) << 1) | (across(bottom) << 2)

const across = (columns: number): number =>
  (columns & 1) | (columns ? 8 : 0) | (columns < 0 ? 64 : 0)

export const rowsAt = (slot: number, phase: number): number => slot + CELLS + phase * BLOCK_SIZE

/**
 * A row is a word, with the leftmost cell in bit 0. Rows are dealt over eight vectors, so that the
 * row under each is in the same lane of the next:
 *
 *     │ 0 8 16 24 │ 1 9 17 25 │ … │ 7 15 23 31 │
 */
export const wordOf = (y: number): number => ((y & 7) << 2) | ((y >> 3) & 3)

/** Puts a tile on a list, after another or at the head. */
export function link(words: Int32Array, list: number, slot: number, after = VOID): void {
  words[slot + list] = words[after + list]
  words[after + list] = slot
}
