/*
 * A soup is up to four squares of 16×16 cells, each made from the same hash. The first has its top-left
 * cell at 0, 0. The others are reflected into the quadrants above it, to its left, and opposite.
 */
import { CellWriter } from '../pattern/cellWriter'
import type { CellTree } from '../pattern/tree'

/** Catagolue's names for the symmetries of square soups. */
export const SEARCH_SYMMETRIES = [
  'C1',
  'C2_1',
  'C2_2',
  'C2_4',
  'C4_1',
  'C4_4',
  'D2_+1',
  'D2_+2',
  'D2_x',
  'D4_+1',
  'D4_+2',
  'D4_+4',
  'D4_x1',
  'D4_x4',
  'D8_1',
  'D8_4',
] as const

/** The symmetry of a search's soups, by Catagolue's name for it. C1 is none. */
export type SearchSymmetry = (typeof SEARCH_SYMMETRIES)[number]

const SIDE = 16

/** Which of the hash's 256 bits a square has at a column and row. */
type Square = (x: number, y: number) => number

const plain: Square = (x, y) => y * SIDE + x
const transposed: Square = (x, y) => plain(y, x)
/** These mirror one half of the square in its diagonal. */
const upper: Square = (x, y) => (x > y ? plain(x, y) : plain(y, x))
const lower: Square = (x, y) => (x < y ? plain(x, y) : plain(y, x))

type Quadrants = [first: Square, above?: Square, left?: Square, opposite?: Square]

const C2: Quadrants = [plain, undefined, undefined, plain]
const C4: Quadrants = [plain, transposed, transposed, plain]
const D2: Quadrants = [plain, plain]
const D4: Quadrants = [plain, plain, plain, plain]
const D4_DIAGONAL: Quadrants = [upper, lower, lower, upper]
const D8: Quadrants = [upper, upper, upper, upper]

/** Reflection takes a coordinate c to `mirror - c`: about the middle of cell 0, or about its edge. */
const [CELL, EDGE] = [0, -1]

const LAYOUTS: Record<SearchSymmetry, [Quadrants, mirrorX: number, mirrorY: number]> = {
  C1: [[plain], CELL, CELL],
  C2_1: [C2, CELL, CELL],
  C2_2: [C2, EDGE, CELL],
  C2_4: [C2, EDGE, EDGE],
  C4_1: [C4, CELL, CELL],
  C4_4: [C4, EDGE, EDGE],
  'D2_+1': [D2, CELL, CELL],
  'D2_+2': [D2, CELL, EDGE],
  D2_x: [[upper], CELL, CELL],
  'D4_+1': [D4, CELL, CELL],
  'D4_+2': [D4, EDGE, CELL],
  'D4_+4': [D4, EDGE, EDGE],
  D4_x1: [D4_DIAGONAL, CELL, CELL],
  D4_x4: [D4_DIAGONAL, EDGE, EDGE],
  D8_1: [D8, CELL, CELL],
  D8_4: [D8, EDGE, EDGE],
}

/** The soup of 32 bytes, each read from its high bit. Where squares overlap, a cell of either lives. */
export function layOut(hash: Uint8Array, symmetry: SearchSymmetry): CellTree {
  const [quadrants, mirrorX, mirrorY] = LAYOUTS[symmetry]
  const writer = new CellWriter()
  quadrants.forEach((square, quadrant) => {
    const [isAbove, isLeft] = [quadrant & 1, quadrant & 2]
    for (let y = 0; square && y < SIDE; y++) {
      let row = 0
      for (let x = 0; x < SIDE; x++) {
        const bit = square(isLeft ? SIDE - 1 - x : x, y)
        row |= ((hash[bit >> 3] >> (7 - (bit & 7))) & 1) << x
      }
      writer.bits(isLeft ? mirrorX - (SIDE - 1) : 0, isAbove ? mirrorY - y : y, row)
    }
  })
  return writer.finish()
}
