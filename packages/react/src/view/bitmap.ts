import type { Viewport } from '@engine/steppers/stepper'
import type { Frame } from '../runner/runner'
import { sameViewport } from './camera'
import { shadingFor, UNKNOWN, type Look, type Shading } from './shading'

/** A frame as a picture of one pixel a block. It remembers each cell's past, for the colour modes. */
export class Bitmap {
  readonly canvas = document.createElement('canvas')
  private image?: ImageData
  private pasts = new Uint8Array()
  private last?: Pick<Frame, 'viewport' | 'generation'>

  /** Forgets the past, because the cells have been replaced. */
  reset(): void {
    this.last = undefined
  }

  paint({ viewport, generation, cells }: Frame, look: Look): void {
    const { canvas } = this
    const context = canvas.getContext('2d')
    if (!context || cells.length === 0) return
    if (this.image?.width !== viewport.columns || this.image.height !== viewport.rows) {
      canvas.width = viewport.columns
      canvas.height = viewport.rows
      this.image = context.createImageData(viewport.columns, viewport.rows)
    }
    const last = this.last && this.last.generation <= generation ? this.last : undefined
    const shading = shadingFor(look, generation !== last?.generation)
    const pixels = new Int32Array(this.image.data.buffer)
    if (look.colorMode === 'mono' || look.zoomedOut) {
      shadeByState(cells, pixels, shading)
      this.reset()
    } else {
      this.pasts = this.pastsIn(viewport, last?.viewport)
      this.last = { viewport, generation }
      shadeByPast(cells, this.pasts, pixels, shading)
    }
    context.putImageData(this.image, 0, 0)
  }

  /** The remembered pasts, moved to line up with a new viewport. */
  private pastsIn(to: Viewport, from?: Viewport): Uint8Array<ArrayBuffer> {
    if (from && sameViewport(from, to)) return this.pasts
    const pasts = new Uint8Array(to.columns * to.rows).fill(UNKNOWN)
    if (!from) return pasts
    const left = Math.max(from.x, to.x)
    const width = Math.min(from.x + from.columns, to.x + to.columns) - left
    const bottom = Math.min(from.y + from.rows, to.y + to.rows)
    for (let y = Math.max(from.y, to.y); y < bottom && width > 0; y++) {
      const start = (y - from.y) * from.columns + (left - from.x)
      pasts.set(this.pasts.subarray(start, start + width), (y - to.y) * to.columns + (left - to.x))
    }
    return pasts
  }
}

function shadeByPast(
  cells: Uint8Array,
  pasts: Uint8Array,
  pixels: Int32Array,
  shading: Shading,
): void {
  const { pasts: next, pixels: colors } = shading
  for (let index = 0; index < cells.length; index++) {
    const entry = (cells[index] << 8) | pasts[index]
    pasts[index] = next[entry]
    pixels[index] = colors[entry]
  }
}

/** With no past to keep, four cells come in one read, which is markedly quicker on a full screen. */
function shadeByState(cells: Uint8Array, pixels: Int32Array, { pixels: colors }: Shading): void {
  const quads = new Int32Array(cells.buffer, 0, cells.length >> 2)
  let index = 0
  for (let at = 0; at < quads.length; at++, index += 4) {
    const quad = quads[at]
    pixels[index] = colors[(quad & 255) << 8]
    pixels[index + 1] = colors[quad & 0xff00]
    pixels[index + 2] = colors[(quad >> 8) & 0xff00]
    pixels[index + 3] = colors[(quad >> 16) & 0xff00]
  }
  for (; index < cells.length; index++) pixels[index] = colors[cells[index] << 8]
}
