import { hexagonOutline, project, slantOf } from '@engine/pictures'
import type { Point, Rect } from '@engine/topology'
import { clamp, visibleRect, type Pane } from '../../board/core/camera/camera'
import type { Camera } from '../../board/core/store/state'
import { watchedCanvas } from '../canvases'
import { Pen } from '../pen'
import { tilesOf } from '../tiles'
import { cornersOf, zigzagAround } from './hexagons'

/** In CSS pixels. Whatever is further out of view is cut off, since its far side may be miles away. */
const MARGIN = 99
const MIN_POINTED_CELL = 4

/** Two canvases to work on, which every board shares. */
const layers: HTMLCanvasElement[] = []

/** Draws in hexagons. Cells too small to show their tips are bricks. */
export class HexPen extends Pen {
  override readonly lattice = 'hexagonal'
  override readonly cellOutline = hexagonOutline
  readonly #near: Rect
  readonly #pointed: boolean

  constructor(context: CanvasRenderingContext2D, camera: Camera, size: Pane) {
    super(context, camera, size)
    const margin = 2 * (MARGIN + camera.zoom)
    const [width, height] = [size.width + margin, size.height + margin]
    this.#near = visibleRect(camera, { ...size, width, height })
    this.#pointed = camera.zoom >= MIN_POINTED_CELL
  }

  override at(x: number, y: number): [left: number, top: number] {
    const middle = this.#pixelOf({ x: x + 0.5, y: y + 0.5 })
    return [middle.x - this.scale / 2, middle.y - this.scale / 2]
  }

  override fill(rects: Iterable<Rect>, color: string | CanvasPattern): void {
    const { context } = this
    context.fillStyle = color
    context.beginPath()
    for (const rect of rects) this.trace(rect)
    context.fill()
  }

  /** No two slanting edges meet exactly, so the colour also goes behind whatever lies along this one. */
  override fillAround(hole: Rect, color: string): void {
    super.fillAround(hole, color)
    const { context } = this
    context.save()
    context.globalCompositeOperation = 'destination-over'
    context.strokeStyle = color
    context.lineWidth = this.#pointed ? 3 : 3 + this.scale
    context.beginPath()
    this.trace(hole)
    context.stroke()
    context.restore()
  }

  override grid(board: Rect, visible: Rect, color: string): void {
    const hexagon = this.#hexagon()
    const tiles = tilesOf(this, visible, (context) => {
      // Each cell draws its own half of a line, so that no part is painted twice.
      context.save()
      context.clip(hexagon)
      context.strokeStyle = color
      context.lineWidth = Math.max(1.25, this.ratio)
      context.stroke(hexagon)
      context.restore()
    })
    this.fill([board], tiles)
  }

  /**
   * The even rows are drawn as tall bricks and cut to shape by a mask, then the odd ones, and the two
   * are added, which leaves no seam. So the cost follows the screen, and not the cells.
   */
  override stretch(picture: HTMLCanvasElement, area: Rect, smooth = false): void {
    const { context, scale } = this
    if (smooth) return this.#shear(picture, area)
    if (!this.#pointed) return this.#layBricks(context, picture, area)
    const hexagon = this.#hexagon()
    const [even, odd] = [false, true].map((oddRows) => {
      const layer = this.#layer(+oddRows)
      this.#layBricks(layer, picture, area, { oddRows, overhang: scale / 3 })
      layer.globalCompositeOperation = 'destination-in'
      layer.fillStyle = tilesOf(this, this.#near, (mask, isOdd) => {
        mask.globalCompositeOperation = 'lighter'
        if (isOdd === oddRows) mask.fill(hexagon)
      })
      layer.fillRect(0, 0, layer.canvas.width, layer.canvas.height)
      return layer
    })
    even.globalCompositeOperation = 'lighter'
    even.drawImage(odd.canvas, 0, 0)
    context.drawImage(even.canvas, 0, 0)
  }

  override trace(whole: Rect): void {
    const { context } = this
    const rect = this.#cut(whole)
    if (!rect.width || !rect.height) return
    const corners = this.#pointed ? [...zigzagAround(rect)] : cornersOf(rect)
    corners.forEach((corner, index) => {
      const { x, y } = this.#pixelOf(corner)
      context[index ? 'lineTo' : 'moveTo'](x, y)
    })
    context.closePath()
  }

  #pixelOf({ x, y }: Point): Point {
    const { corner, scale } = this
    return project((x - corner.x) * scale, (y - corner.y) * scale, this.lattice)
  }

  #cut({ x, y, width, height }: Rect): Rect {
    const near = this.#near
    const [left, right] = [x, x + width].map((at) => clamp(at, near.x, near.x + near.width))
    const [top, bottom] = [y, y + height].map((at) => clamp(at, near.y, near.y + near.height))
    return { x: left, y: top, width: right - left, height: bottom - top }
  }

  /** One cell, about its middle. */
  #hexagon(): Path2D {
    const [hexagon, { scale }] = [new Path2D(), this]
    const outline = new Path2D(hexagonOutline({}))
    hexagon.addPath(outline, { a: scale, d: scale, e: -scale / 2, f: -scale / 2 })
    return hexagon
  }

  #layer(index: number): CanvasRenderingContext2D {
    const layer = (layers[index] ??= watchedCanvas())
    // Giving it a size also clears it.
    layer.width = this.context.canvas.width
    layer.height = this.context.canvas.height
    return layer.getContext('2d') as CanvasRenderingContext2D
  }

  #layBricks(
    context: CanvasRenderingContext2D,
    picture: HTMLCanvasElement,
    area: Rect,
    { oddRows, overhang = 0 }: { oddRows?: boolean; overhang?: number } = {},
  ): void {
    const block = area.height / picture.height
    const width = area.width * this.scale
    context.imageSmoothingEnabled = false
    for (let row = 0; row < picture.height; row++) {
      const y = area.y + row * block
      if (oddRows === (y % 2 === 0)) continue
      const [start, middle, end] = [0, 0.5, 1].map((share) =>
        this.#pixelOf({ x: area.x, y: y + share * block }),
      )
      const [top, bottom] = [Math.round(start.y - overhang), Math.round(end.y + overhang)]
      if (bottom > 0 && top < context.canvas.height)
        context.drawImage(picture, 0, row, picture.width, 1, middle.x, top, width, bottom - top)
    }
  }

  #shear(picture: HTMLCanvasElement, area: Rect): void {
    const { context, scale } = this
    const [[shear, pitch], { x, y }] = [slantOf(this.lattice), this.#pixelOf(area)]
    context.imageSmoothingEnabled = true
    context.setTransform(scale, 0, -shear * scale, pitch * scale, x, y)
    context.drawImage(picture, 0, 0, area.width, area.height)
    context.resetTransform()
  }
}
