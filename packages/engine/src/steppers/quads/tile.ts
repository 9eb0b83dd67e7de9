import { QUAD_BYTES } from './emitWindow'
import { LINKS, QUADS, ROW_BYTES, SHEET_BYTES, SIDE, SIDES } from './layout'

// A tile is what is allocated and read: 2×2 pairs of sheets, in reading order.

/** In cells, along a side. */
export const [SHEET_SIZE, TILE_SIZE] = [2 * SIDE, 4 * SIDE]
export const TILE_BYTES = 8 * SHEET_BYTES

/** How far a column or row lies into its sheet. */
export const within = (position: number): number => position & (SHEET_SIZE - 1)

/** Where in its tile a cell's sheet is. */
export const sheetOf = (x: number, y: number, parity: number): number =>
  SHEET_BYTES * (parity + (x & SHEET_SIZE ? 2 : 0) + (y & SHEET_SIZE ? 4 : 0))

/** Where in a sheet the cell is that lies so far from its corner. Odd quads begin a cell before that. */
export function byteOf(across: number, down: number, parity: number): number {
  const [x, y] = [across + parity, down + parity]
  return QUADS + ROW_BYTES * (y >> 1) + QUAD_BYTES * (x >> 1) + 2 * (y & 1) + (x & 1)
}

/**
 * The links of a tile's sheets. Each is `at` an offset in the tile, and leads `to` the sheet for the
 * cell at x, y from its corner. The sheet that is paired with that one has a link back.
 */
export const TILE_LINKS = [0, 1, 2, 3].flatMap((pair) =>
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
