import type { Viewport } from '../stepper'

/** The pixel for a square of cells, `size` on a side, of which `count` are occupied. */
export const shade = (count: number, size: number): number => Math.ceil((255 * count) / size / size)

/** Adds one bit plane of 32×32 cells, a pixel each. Their corner is at `left`, `top` in the view. */
export function paintStates(
  pixels: DataView,
  { columns, rows }: Viewport,
  left: number,
  top: number,
  cells: Int32Array,
  plane: number,
): void {
  const first = Math.max(0, -left) | 0
  const end = Math.min(32, columns - left) | 0
  for (let row = Math.max(0, -top) | 0; row < 32 && top + row < rows; row++) {
    const bits = cells[row]
    if (bits === 0) continue
    const line = ((top + row) * columns + left) | 0
    let column = first
    for (; column + 4 <= end; column += 4) {
      // The product spreads four bits over four bytes.
      const four = Math.imul((bits >>> column) & 15, 0x204081) & 0x01010101
      pixels.setInt32(line + column, pixels.getInt32(line + column, true) | (four << plane), true)
    }
    for (; column < end; column++) {
      pixels.setUint8(
        line + column,
        pixels.getUint8(line + column) | (((bits >>> column) & 1) << plane),
      )
    }
  }
}

/** For each level, every other field of 2^level bits. */
const EVEN_FIELDS = [0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff]

/** Paints 32×32 cells at a level from 1 to 4, counting all the squares of a row at once. */
export function paintShades(
  pixels: Uint8Array,
  { columns, rows, level }: Viewport,
  left: number,
  top: number,
  cells: Int32Array,
): void {
  const [size, squares, mask] = [1 << level, 32 >> level, EVEN_FIELDS[level]]
  const first = Math.max(0, -left) | 0
  const end = Math.min(squares, columns - left) | 0
  const field = -1 >>> (32 - 2 * size)
  const roundUp = size * size - 1
  for (let row = Math.max(0, -top) | 0; row < squares && top + row < rows; row++) {
    // Even and odd squares are summed apart, so that each has room to carry.
    let even = 0
    let odd = 0
    for (let line = row * size; line < (row + 1) * size; line++) {
      let sums = cells[line]
      for (let fold = 0; fold < level; fold++) {
        sums = ((sums & EVEN_FIELDS[fold]) + ((sums >>> (1 << fold)) & EVEN_FIELDS[fold])) | 0
      }
      even += sums & mask
      odd += (sums >>> size) & mask
    }
    if ((even | odd) === 0) continue
    const line = ((top + row) * columns + left) | 0
    for (let column = first; column < end; column++) {
      const count = ((column & 1 ? odd : even) >>> ((column & ~1) << level)) & field
      pixels[line + column] = (255 * count + roundUp) >> (2 * level)
    }
  }
}
