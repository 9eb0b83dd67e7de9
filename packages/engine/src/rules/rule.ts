/** A rule of any family, reduced to what the kernels need. */
export interface Rule {
  /** The canonical spelling, without a grid suffix. */
  readonly name: string
  /** 2, or up to 256 for Generations, where a cell that fails to survive ages through 2, 3, … 0. */
  readonly states: number
  /**
   * Whether the centre cell is alive next, for each of the 512 neighbourhoods. From the top bit
   * down, the index holds NW N NE W C E SW S SE. Only state 1 counts as alive. Entry 0 is always 0.
   */
  readonly table: Uint8Array
}

export const LIFE = 'B3/S23'

/** The bit of a table index that holds the cell dx, dy away from the centre. */
export const neighbourBit = (dx: number, dy: number): number => 1 << (4 - 3 * dy - dx)
