import type { Lattice } from '@engine/pictures'
import type { Point, Rect } from '@engine/topology'
import { clamp, toWorld, type Pane } from '../board/core/camera/camera'
import type { Camera } from '../board/core/store/state'
import { pixelRatio } from './canvases'

type Box = [left: number, top: number, width: number, height: number]

/** Draws in square cells, with every edge on a whole device pixel, which keeps it sharp at any ratio. */
export class Pen {
  /** Device pixels a CSS pixel, and a cell. */
  readonly ratio: number
  readonly scale: number
  /** How cells lie, unless they are square. */
  declare readonly lattice?: Lattice
  /** The point, in cells, at the canvas's top left. */
  protected readonly corner: Point

  constructor(
    readonly context: CanvasRenderingContext2D,
    camera: Camera,
    size: Pane,
  ) {
    this.ratio = pixelRatio(context.canvas, size)
    this.scale = camera.zoom * this.ratio
    this.corner = toWorld(camera, size, { x: 0, y: 0 })
  }

  /** The top left of a square, one column wide, about the middle of a cell's place. */
  at(x: number, y: number): [left: number, top: number] {
    return [(x - this.corner.x) * this.scale, (y - this.corner.y) * this.scale]
  }

  /** A rectangle's pixels, cut down to just past the canvas, since its far side may be miles away. */
  #box({ x, y, width, height }: Rect): Box {
    const { canvas } = this.context
    const near = (pixel: number, axis: number): number =>
      Math.round(clamp(pixel, -99, (axis ? canvas.height : canvas.width) + 99))
    const [left, top] = this.at(x, y).map(near)
    const [right, bottom] = this.at(x + width, y + height).map(near)
    return [left, top, Math.max(1, right - left), Math.max(1, bottom - top)]
  }

  fill(rects: Iterable<Rect>, color: string | CanvasPattern): void {
    this.context.fillStyle = color
    for (const rect of rects) this.context.fillRect(...this.#box(rect))
  }

  /** Each pixel is painted once, so that colours may be translucent. */
  fillAround(hole: Rect, color: string): void {
    const { context } = this
    context.beginPath()
    context.rect(0, 0, context.canvas.width, context.canvas.height)
    this.trace(hole)
    context.fillStyle = color
    context.fill('evenodd')
  }

  /** Lays a picture over a rectangle of cells. */
  stretch(picture: HTMLCanvasElement, { x, y, width, height }: Rect, smooth = false): void {
    this.context.imageSmoothingEnabled = smooth
    this.context.drawImage(picture, ...this.at(x, y), width * this.scale, height * this.scale)
  }

  /** Draws the lines between those cells of a board that are visible. */
  grid(board: Rect, visible: Rect, color: string): void {
    const { context } = this
    const [left, top, width, height] = this.#box(board)
    const thickness = Math.max(1, Math.floor(this.ratio))
    const lastX = Math.min(board.x + board.width, visible.x + visible.width)
    const lastY = Math.min(board.y + board.height, visible.y + visible.height)
    context.fillStyle = color
    for (let x = Math.max(board.x, visible.x); x <= lastX; x++) {
      context.fillRect(Math.round(this.at(x, 0)[0]), top, thickness, height)
    }
    for (let y = Math.max(board.y, visible.y); y <= lastY; y++) {
      context.fillRect(left, Math.round(this.at(0, y)[1]), width, thickness)
    }
  }

  /** Adds the edge of some cells to the path, with room inside it for half of a line. */
  trace(rect: Rect, line = 0): void {
    const [left, top, width, height] = this.#box(rect)
    this.context.rect(left - line / 2, top - line / 2, width + line, height + line)
  }
}

export const cellRect = ({ x, y }: Point): Rect => ({ x, y, width: 1, height: 1 })
