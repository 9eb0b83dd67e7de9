/** The bit of an index into a `LifeRule`'s table that holds the cell dx, dy away from the centre. */
export const neighbourBit = (dx: number, dy: number): number => 1 << (4 - 3 * dy - dx)
