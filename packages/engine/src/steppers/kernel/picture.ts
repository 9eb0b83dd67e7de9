import type { Viewport } from '../stepper'

/** A block's top-left cell. */
interface Corner {
  readonly x: number
  readonly y: number
}

/** For each level, every other field of 2^level bits. */
const EVEN_FIELDS = Int32Array.of(0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff)

let canvas = new Int32Array()

/**
 * A sample in the making, from blocks of 32×32 cells. It is painted on a canvas that reaches out to
 * whole blocks, so that nothing needs clipping. There is one canvas, so finish it before the next.
 */
export class Picture {
  private readonly size: number
  /** Where the viewport's corner is on the canvas, and the canvas's width, in pixels. */
  private readonly left: number
  private readonly top: number
  private readonly width: number
  private readonly pixels: Uint8Array
  private readonly counts = new Map<number, number>()

  constructor(private readonly viewport: Viewport) {
    const { x, y, columns, rows, level } = viewport
    this.size = 2 ** level
    this.left = (x & 31) >> level
    this.top = (y & 31) >> level
    this.width = (this.left + columns + 31) & ~31
    const quads = (this.width >> 2) * (rows + 64)
    if (canvas.length < quads) canvas = new Int32Array(quads)
    this.pixels = new Uint8Array(canvas.fill(0, 0, quads).buffer)
  }

  /** At level 0: one bit of each cell's state. */
  addStates(corner: Corner, rows: Int32Array, plane: number): void {
    const quads = canvas
    const stride = this.width >> 2
    for (let row = 0, line = this.pixelAt(corner) >> 2; row < 32; row++, line += stride) {
      for (let bits = rows[row], at = line; bits !== 0; bits = (bits >>> 4) | 0, at++) {
        // The product spreads four bits over four bytes.
        quads[at] |= (Math.imul(bits & 15, 0x204081) & 0x01010101) << plane
      }
    }
  }

  /** At levels 1 to 4. It counts all the squares of a row at once, in the fields of a word. */
  addShades(corner: Corner, rows: Int32Array): void {
    const { pixels, width } = this
    const { level } = this.viewport
    const size = 1 << level
    const field = (-1 >>> (32 - 2 * size)) | 0
    const roundUp = size * size - 1
    for (let row = 0, line = this.pixelAt(corner); row < 32; line += width) {
      // Even and odd squares are summed apart, so that each has room to carry.
      let even = 0
      let odd = 0
      for (const end = row + size; row < end; row++) {
        let sums = rows[row]
        if (sums === 0) continue
        sums = (sums - ((sums >>> 1) & 0x55555555)) | 0
        if (level > 1) sums = (sums & 0x33333333) + ((sums >>> 2) & 0x33333333)
        if (level > 2) sums = (sums + (sums >>> 4)) & 0x0f0f0f0f
        if (level > 3) sums = (sums + (sums >>> 8)) & 0x00ff00ff
        even += sums & EVEN_FIELDS[level]
        odd += (sums >>> size) & EVEN_FIELDS[level]
      }
      for (let at = line; (even | odd) !== 0; at += 2) {
        pixels[at] = (Math.imul(255, even & field) + roundUp) >> (2 * level)
        pixels[at + 1] = (Math.imul(255, odd & field) + roundUp) >> (2 * level)
        even = (even >> size) >> size
        odd = (odd >> size) >> size
      }
    }
  }

  /** From level 5, where a pixel covers whole blocks. */
  addCount(corner: Corner, count: number): void {
    const at = this.pixelAt(corner)
    if (count) this.counts.set(at, (this.counts.get(at) ?? 0) + count)
  }

  copyTo(out: Uint8Array): void {
    const { pixels, size, width } = this
    const { columns, rows } = this.viewport
    this.counts.forEach((count, at) => (pixels[at] = Math.ceil((255 * count) / size / size)))
    for (let row = 0, at = this.top * width + this.left; row < rows; row++, at += width) {
      out.set(pixels.subarray(at, at + columns), row * columns)
    }
  }

  private pixelAt({ x, y }: Corner): number {
    const column = this.left + Math.floor((x - this.viewport.x) / this.size)
    const row = this.top + Math.floor((y - this.viewport.y) / this.size)
    return (row * this.width + column) | 0
  }
}
