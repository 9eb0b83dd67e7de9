import type { Point, Rect } from '@engine/topology'
import type { Size } from '../board/core/camera/camera'
import type { Corners } from '../input/corners'
import { pixelRatio } from '../render/canvases'
import { textOver } from './content'
import { Garden, type Figure } from './garden'
import { patternLayout, soupLayout, textLayout, type Layout, type Space } from './layout'
import type { Picture, Placement } from './picture'
import type { Look } from '../render/renderer'

/** A soup runs for so many generations unseen, so that even its first picture has trails. */
const HEAD_START = 16
const HOLD_SECONDS = 3.5
/** The page's text may move, or get its font late. */
const SECONDS_BETWEEN_LOOKS_AT_TEXT = 1

/** What a run is made from. Any change to it starts a new one. */
export interface Start {
  table: Uint8Array
  text?: string
  pattern?: Figure
  cellSize?: number
}

export interface Stage {
  canvas: HTMLCanvasElement
  /** The element that the backdrop fills. */
  parent: Element
  corners: Corners
  picture: Picture
}

/** One run of a backdrop: its garden, and where that lies on the canvas. */
export class BackdropRun {
  #layout: Layout
  #garden: Garden
  #seconds = 0
  #generationsDue = 0
  #lookedAtText = 0

  constructor(
    private readonly stage: Stage,
    private readonly start: Start,
    private size: Size,
  ) {
    this.#layout = this.#layOut()
    this.#garden = this.#plant()
    this.#placed()
  }

  resize(size: Size): void {
    const { cellSize } = this.#layout
    this.size = size
    if (this.#garden.showsFigure) this.#layout = this.#layOut()
    if (this.#layout.lettering && this.#layout.cellSize !== cellSize) this.#garden = this.#plant()
    else this.#garden.resize(this.#view())
    if (this.#garden.showsFigure) this.#garden.hold(this.#layout.lettering)
    this.#placed()
  }

  advance(seconds: number, speed: number): void {
    this.#seconds += seconds
    if (this.#seconds > HOLD_SECONDS) this.#garden.hold()
    if (this.#seconds > this.#lookedAtText + SECONDS_BETWEEN_LOOKS_AT_TEXT) this.hush()
    for (this.#generationsDue += seconds * speed; this.#generationsDue >= 1; this.#generationsDue--)
      this.#garden.step()
  }

  /** Wakes the cells along a line between two points, which are shares of the width and height. */
  wake(from: Point, to: Point): void {
    const { width, height } = this.stage.canvas
    const { left, top, scale } = this.#placement()
    const { rect } = this.#garden.field
    const [dx, dy] = [(to.x - from.x) * width, (to.y - from.y) * height]
    const length = Math.hypot(dx, dy) || 1
    for (let back = 0; back < length; back += 2 * scale) {
      this.#garden.wake({
        x: rect.x + Math.floor((to.x * width - (dx * back) / length - left) / scale),
        y: rect.y + Math.floor((to.y * height - (dy * back) / length - top) / scale),
      })
    }
  }

  hush(): void {
    this.#lookedAtText = this.#seconds
    const { field, lettering } = this.#garden
    this.stage.picture.hush(this.#space().lines, field, this.#placement(), lettering?.bounds)
  }

  draw(look: Look, easing: number): void {
    this.stage.picture.draw(this.#garden.field, this.#placement(), look, easing)
  }

  #placed(): void {
    this.stage.picture.placeSpecks(this.#placement())
    this.hush()
  }

  #space(): Space {
    const { size, stage, start } = this
    return {
      size,
      lines: textOver(stage.parent, stage.corners.projection(size), size),
      cellSize: start.cellSize,
    }
  }

  #layOut(): Layout {
    const [{ text, pattern }, space] = [this.start, this.#space()]
    if (text) return textLayout(text, getComputedStyle(this.stage.canvas).fontFamily, space)
    return pattern ? patternLayout(pattern, space) : soupLayout(space)
  }

  #plant(): Garden {
    const { table, text, pattern } = this.start
    const garden = new Garden(table, this.#view(), text ? undefined : pattern)
    garden.hold(this.#layout.lettering)
    for (let done = 0; done < HEAD_START && (text || !pattern); done++) garden.step()
    return garden
  }

  /** Cells lie on whole device pixels, and the first is partly out of view. */
  #placement(): Placement & Point {
    const { width, height } = this.stage.canvas
    const { cellSize, anchor } = this.#layout
    const ratio = pixelRatio(this.stage.canvas, this.size)
    const scale = Math.max(1, Math.round(cellSize * ratio))
    const [left, top] = [Math.round(anchor.x * width), Math.round(anchor.y * height)]
    const [x, y] = [Math.floor(-left / scale), Math.floor(-top / scale)]
    return { x, y, left: left + x * scale, top: top + y * scale, scale, ratio }
  }

  #view(): Rect {
    const { width, height } = this.stage.canvas
    const { x, y, left, top, scale } = this.#placement()
    return {
      x,
      y,
      width: Math.ceil((width - left) / scale),
      height: Math.ceil((height - top) / scale),
    }
  }
}
