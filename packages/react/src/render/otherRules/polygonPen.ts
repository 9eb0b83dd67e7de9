import { outlineOf, project, slantOf, type Lattice } from '@engine/pictures'
import type { Point, Rect } from '@engine/topology'
import { clamp, visibleRect, type Pane, type Size } from '../../board/core/camera/camera'
import type { Camera } from '../../board/core/store/state'
import { watchedCanvas } from '../canvases'
import { pathOf } from '../looks/shape'
import { Pen } from '../pen'
import { tilesOf } from '../tiles'
import { cornersOf, zigzagAround } from './border'

/** In CSS pixels. Whatever is further out of view is cut off, since its far side may be miles away. */
const MARGIN = 99
const MIN_POINTED_CELL = 4

/** Canvases to work on, which every board shares. */
const layers: HTMLCanvasElement[] = []

function layerOf(index: number, { width, height }: Size): CanvasRenderingContext2D {
  // Giving it a size also clears it.
  const layer = Object.assign((layers[index] ??= watchedCanvas()), { width, height })
  return layer.getContext('2d') as CanvasRenderingContext2D
}

/** Draws in hexagons or triangles. Cells too small to show their tips are bricks. */
export class PolygonPen extends Pen {
  readonly #near: Rect
  readonly #pointed: boolean

  constructor(
    context: CanvasRenderingContext2D,
    camera: Camera,
    size: Pane,
    override readonly lattice: Lattice,
  ) {
    super(context, camera, size)
    const margin = 2 * (MARGIN + camera.zoom)
    const [width, height] = [size.width + margin, size.height + margin]
    this.#near = visibleRect(camera, { ...size, width, height })
    this.#pointed = camera.zoom * Math.max(1, lattice.slant[1]) >= MIN_POINTED_CELL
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
    const tiles = tilesOf(this, visible, (context, x, y) => {
      const cell = this.#cell(x, y)
      // Each cell draws its own half of a line, so that no part is painted twice.
      context.save()
      context.clip(cell)
      context.strokeStyle = color
      context.lineWidth = Math.max(1.25, this.ratio)
      context.stroke(cell)
      context.restore()
    })
    this.fill([board], tiles)
  }

  /**
   * Half of the cells are drawn as bricks that cover their tips, and cut to shape by a mask. So are the
   * rest, and the two are added, which leaves no seam. So the cost follows the screen, and not the cells.
   */
  override stretch(picture: HTMLCanvasElement, area: Rect, smooth = false): void {
    const { context } = this
    if (smooth) return this.#shear(picture, area)
    if (!this.#pointed) return this.#layBricks(context, picture, area)
    const [across, down] = this.lattice.tips
    const wider = { ...area, x: area.x - across, width: area.width + 2 * across }
    const [even, odd] = [0, 1].map((half) => {
      const layer = layerOf(half, context.canvas)
      this.#layBricks(layer, this.#sieve(picture, area, half), wider, down && this.scale / 3)
      layer.globalCompositeOperation = 'destination-in'
      layer.fillStyle = tilesOf(this, this.#near, (mask, x, y) => {
        mask.globalCompositeOperation = 'lighter'
        if (this.#halfOf(x, y) === half) mask.fill(this.#cell(x, y))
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
    const corners = this.#pointed ? [...zigzagAround(rect, this.lattice)] : cornersOf(rect)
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
  #cell(x: number, y: number): Path2D {
    const { lattice, scale } = this
    return pathOf(outlineOf({}, lattice, lattice.shapeAt?.(x, y)), scale)
  }

  /** Every other column or row, so that tips reach only into the other half. */
  #halfOf(x: number, y: number): number {
    return (this.lattice.tips[0] ? x : y) & 1
  }

  /** Half of a picture's cells, each as many pixels wide as the columns that it reaches over. */
  #sieve(picture: HTMLCanvasElement, area: Rect, half: number): HTMLCanvasElement {
    const spread = 2 * this.lattice.tips[0]
    const sieve = layerOf(2, { width: 2, height: 2 })
    for (const x of [0, 1])
      for (const y of [0, 1])
        if (this.#halfOf(area.x + x, area.y + y) !== half) sieve.fillRect(x, y, 1, 1)
    const layer = layerOf(3, { width: picture.width + spread, height: picture.height })
    layer.drawImage(picture, 0, 0)
    layer.globalCompositeOperation = 'destination-out'
    layer.fillStyle = layer.createPattern(sieve.canvas, 'repeat') ?? 'transparent'
    layer.fillRect(0, 0, picture.width, picture.height)
    layer.globalCompositeOperation = 'source-over'
    if (spread) layer.drawImage(layer.canvas, spread, 0)
    return layer.canvas
  }

  #layBricks(
    context: CanvasRenderingContext2D,
    picture: HTMLCanvasElement,
    area: Rect,
    overhang = 0,
  ): void {
    const block = area.height / picture.height
    const width = area.width * this.scale
    context.imageSmoothingEnabled = false
    for (let row = 0; row < picture.height; row++) {
      const y = area.y + row * block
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
