import { watchedCanvas } from '../canvases'

/** How much of a cell's light falls 0, 1, 2 and 3 cells away. */
const FALLOFF = [0.34, 0.2, 0.095, 0.035]
export const GLOW_REACH = FALLOFF.length

/** Blurs a picture of one pixel a cell. That costs little, and needs no `filter`, which Safari's canvas lacks. */
export class Glow {
  readonly #across = watchedCanvas()
  /** The blurred picture, which is GLOW_REACH larger on each side. */
  readonly canvas = watchedCanvas()

  update(picture: HTMLCanvasElement): void {
    smear(picture, this.#across, 1, 0)
    smear(this.#across, this.canvas, 0, 1)
  }
}

function smear(from: HTMLCanvasElement, to: HTMLCanvasElement, dx: number, dy: number): void {
  to.width = from.width + 2 * GLOW_REACH * dx
  to.height = from.height + 2 * GLOW_REACH * dy
  const context = to.getContext('2d') as CanvasRenderingContext2D
  context.globalCompositeOperation = 'lighter'
  for (let offset = 1 - GLOW_REACH; offset < GLOW_REACH; offset++) {
    context.globalAlpha = FALLOFF[Math.abs(offset)]
    context.drawImage(from, (GLOW_REACH + offset) * dx, (GLOW_REACH + offset) * dy)
  }
}
