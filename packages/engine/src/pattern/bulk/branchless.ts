// Math.min and its kin compile to branches, which the processor cannot foresee among scattered cells.

export const lesser = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31))

export const greater = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31))

/** The number itself, or for a negative one, its size less 1. */
export const unsigned = (value: number): number => value ^ (value >> 31)
