/**
 * Direct steppers show their cells as square blocks, a word to a row with the leftmost cell in bit 0.
 * A block's corner is at multiples of this size.
 */
export const BLOCK_SIZE = 32

/** The corner of the block that holds a column or row. */
export const blockCorner = (position: number): number => position - (position & (BLOCK_SIZE - 1))
