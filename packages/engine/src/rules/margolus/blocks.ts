import type { Point } from '../../topology/wrap'

/** A block's cells, in the order of their bits in its number: 1 2 above, and 4 8 below. */
export const CORNERS: readonly Point[] = [0, 1].flatMap((y) => [0, 1].map((x) => ({ x, y })))
export const FULL = 15

/** Which of its block's corners a cell is. Blocks move one cell down and across each generation. */
export const cornerOf = ({ x, y }: Point, generation: number): number =>
  ((x ^ generation) & 1) + 2 * ((y ^ generation) & 1)

/** By a cell's corner, where each cell of its block is, relative to it. */
export const BLOCK_AROUND: readonly (readonly Point[])[] = CORNERS.map((own) =>
  CORNERS.map(({ x, y }) => ({ x: x - own.x, y: y - own.y })),
)
