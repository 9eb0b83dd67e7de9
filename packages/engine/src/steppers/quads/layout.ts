import { QUAD_BYTES, type Host } from './emitWindow'
import { MEMOS_BYTES } from './memos'

/** A sheet has so many windows along a side, and one quad more. */
export const SIDE = 8
export const ROW_BYTES = QUAD_BYTES * (SIDE + 1)

// The fields of a sheet, in bytes. A set of windows is 64 bits, in reading order.

/** The windows that must be stepped. A sheet with any is in the queue of its parity. */
export const AWAKE = 0
/** Those whose centres have changed, until that has been spread. */
export const CHANGED = 8
/** The sheet after this one in the queue. */
export const NEXT = 16
/** Goes up whenever a quad may have changed. */
export const VERSION = 20
/** Three sheets that copy its edges, in the order of SIDES. Each is 0 if that sheet is missing. */
export const LINKS = 24
export const QUADS = 36
export const SHEET_BYTES = QUADS + ROW_BYTES * (SIDE + 1)
/** From a sheet to the one that it is stepped into. */
export const toOther = (parity: number): number => (parity ? -SHEET_BYTES : SHEET_BYTES)

/** How far each linked sheet is, across and down: forwards for an odd sheet, backwards for an even. */
export const SIDES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
]

// The memory, in bytes: | variables | memos | sheets, each even one followed by its odd one |

/** The first sheet in the queue of a parity, or 0. */
export const queueOf = (parity: number): number => 4 * parity
/** Of the present generation. */
export const PARITY = 8
/** How many generations have been stepped, and the number at which to return. */
export const [DONE, WANTED] = [12, 16]
/** How many more windows to step before returning. */
export const FUEL = 20
const MEMOS = 64
export const SHEETS = MEMOS + MEMOS_BYTES

/** The functions that the module imports, and then its own, in the order in which they are numbered. */
export const HELPERS = ['learn', 'extend']
export const EXTEND = 1
export const HOST: Host = { memos: MEMOS, learn: 0, learnWindow: 2 }
/** Each of these is for even sheets, and the next for odd ones. */
export const [SPREAD, STEP_QUEUE] = [3, 5]
