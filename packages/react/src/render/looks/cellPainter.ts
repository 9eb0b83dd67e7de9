import { watchedCanvas } from '../canvases'
import { Glow, GLOW_REACH } from './glow'
import { fillCell, type Placement } from './shape'

/** A cell that has all but faded is this share of its full size. */
const SMALLEST = 0.3
const FULL = 255

/** How strongly a cell shows, so many generations after it died. */
export const trailStrength = (deadFor: number, trail: number): number =>
  0.6 * Math.max(0, 1 - deadFor / (trail + 1)) ** 1.5

/** Lays a picture of one pixel a cell over the cells, and so many more on each side. */
type Stretch = (picture: HTMLCanvasElement, margin: number, smooth: boolean) => void

/** Draws a rectangle of coloured cells with their shapes and glow, for a board or a backdrop. */
export class CellPainter {
  readonly #bitmap = watchedCanvas()
  readonly #glow = new Glow()
  #image?: ImageData
  #pixels = new Int32Array()
  #strengths = new Uint8Array()
  /** What has been made from the cells since they last changed. */
  #ready = { bitmap: false, glow: false }

  clear(columns: number, rows: number): void {
    this.#ready = { bitmap: false, glow: false }
    if (this.#image?.width === columns && this.#image.height === rows) {
      this.#pixels.fill(0)
      return
    }
    this.#image = new ImageData((this.#bitmap.width = columns), (this.#bitmap.height = rows))
    this.#pixels = new Int32Array(this.#image.data.buffer)
    this.#strengths = new Uint8Array(columns * rows)
  }

  /** Gives a cell a packed colour. With a strength below 1, it is both fainter and smaller. */
  set(index: number, color: number, strength = 1): void {
    this.#pixels[index] = (color & 0xffffff) | (((color >>> 24) * strength) << 24)
    this.#strengths[index] = FULL * strength
  }

  draw(
    context: CanvasRenderingContext2D,
    placement: Placement,
    glow = 0,
    stretch = inSquares(context, placement),
  ): void {
    context.save()
    if (glow) {
      context.globalAlpha = glow
      stretch(this.#blurred(), GLOW_REACH, true)
      context.globalAlpha = 1
    }
    if (placement.shape) this.#drawShapes(context, placement, placement.shape)
    else stretch(this.#squares(), 0, false)
    context.restore()
  }

  #squares(): HTMLCanvasElement {
    if (!this.#ready.bitmap && this.#image)
      this.#bitmap.getContext('2d')?.putImageData(this.#image, 0, 0)
    this.#ready.bitmap = true
    return this.#bitmap
  }

  #blurred(): HTMLCanvasElement {
    if (!this.#ready.glow) this.#glow.update(this.#squares())
    this.#ready.glow = true
    return this.#glow.canvas
  }

  #drawShapes(context: CanvasRenderingContext2D, placement: Placement, shape: Path2D): void {
    const [pixels, columns] = [this.#pixels, this.#bitmap.width]
    let last = -1
    for (let index = 0; index < pixels.length; index++) {
      const [alpha, color] = [pixels[index] >>> 24, pixels[index] & 0xffffff]
      if (!alpha) continue
      if (color !== last)
        context.fillStyle = `rgb(${color & 255},${(color >> 8) & 255},${color >> 16})`
      last = color
      context.globalAlpha = alpha / 255
      const size = SMALLEST + ((1 - SMALLEST) * this.#strengths[index]) / FULL
      fillCell(context, placement, shape, index % columns, Math.floor(index / columns), size)
    }
  }
}

const inSquares =
  (context: CanvasRenderingContext2D, { left, top, scale }: Placement): Stretch =>
  (picture, margin, smooth) => {
    const [x, y] = [left - margin * scale, top - margin * scale]
    context.imageSmoothingEnabled = smooth
    context.drawImage(picture, x, y, picture.width * scale, picture.height * scale)
  }
