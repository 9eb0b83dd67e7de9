import type { InMemory } from '../kernel/kernel'

/**
 * A rule's code for a board in its `Layout`. Places are in bytes, and begin whole words. A width is
 * in columns, and may be rounded up to a multiple of 16.
 */
export interface GridKernel extends InMemory {
  /** Steps some lines by one generation. It reads the bytes all round them as neighbours. A rule
   * beyond Life's family may need the generation's parity, which line is the first, and how many the board has. */
  step(
    source: number,
    target: number,
    width: number,
    lines: number,
    stride: number,
    planeSize: number,
    parity: number,
    firstLine: number,
    allLines: number,
  ): void
  /** Copies `count` neighbouring bands of one line to another line, and leaves its other bands. */
  copyBands(
    from: number,
    fromBand: number,
    to: number,
    toBand: number,
    count: number,
    width: number,
  ): void
  /**
   * Packs one band of 32 columns into a word for each line, with the leftmost cell in bit 0. It
   * takes only the columns in `mask`, and adds them to the words that are there.
   */
  pack(from: number, band: number, mask: number, to: number, lines: number, stride: number): void
}
