import type { Frame } from '../runner/frame'
import { shadingFor, type Look } from './shading'

/** A frame as a picture of one pixel a block. */
export class Bitmap {
  readonly canvas = document.createElement('canvas')
  #image?: ImageData

  paint({ viewport, generation, cells, trace }: Frame, look: Look): void {
    const { canvas } = this
    const context = canvas.getContext('2d')
    if (!context || cells.length === 0) return
    if (this.#image?.width !== viewport.columns || this.#image.height !== viewport.rows) {
      canvas.width = viewport.columns
      canvas.height = viewport.rows
      this.#image = context.createImageData(viewport.columns, viewport.rows)
    }
    const colors = shadingFor(look, generation)
    const pixels = new Int32Array(this.#image.data.buffer)
    if (trace) shadeByPast(cells, trace.pasts, pixels, colors)
    else shadeByState(cells, pixels, colors)
    context.putImageData(this.#image, 0, 0)
  }
}

function shadeByPast(
  cells: Uint8Array,
  pasts: Uint8Array,
  pixels: Int32Array,
  colors: Int32Array,
): void {
  for (let index = 0; index < cells.length; index++)
    pixels[index] = colors[(cells[index] << 8) | pasts[index]]
}

/** With no past to read, four cells come in one read, which is markedly quicker on a full screen. */
function shadeByState(cells: Uint8Array, pixels: Int32Array, colors: Int32Array): void {
  const quads = new Int32Array(cells.buffer, 0, cells.length >> 2)
  // The odd ones go first: code that a long loop has never reached would undo its compiling.
  for (let index = 4 * quads.length; index < cells.length; index++)
    pixels[index] = colors[cells[index] << 8]
  for (let at = 0; at < quads.length; at++) {
    const quad = quads[at]
    const index = at << 2
    pixels[index] = colors[(quad & 255) << 8]
    pixels[index + 1] = colors[quad & 0xff00]
    pixels[index + 2] = colors[(quad >> 8) & 0xff00]
    pixels[index + 3] = colors[(quad >> 16) & 0xff00]
  }
}
