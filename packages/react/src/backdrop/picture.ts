import { containsCell, type Rect } from '@engine/topology'
import { clamp } from '../board/core/camera/camera'
import type { ColorProbe } from '../render/colorProbe'
import { cssColor } from '../render/colors'
import { CellPainter, trailStrength } from '../render/looks/cellPainter'
import { inkOf } from '../render/looks/inkOf'
import { shapeOf } from '../render/looks/shape'
import type { Look } from '../render/renderer'
import { mix, pack } from '../render/rgba'
import type { Field } from './field'

/** The colours that run across a backdrop, from one corner to the other. */
const STOPS = (['old', 'mature', 'young'] as const).map(
  (name) => `var(--life-cell, ${cssColor(name)})`,
)
const SHADES = 48
/** Ash sinks to this strength, over so many generations. */
const [ASH_STRENGTH, ASH_FADE] = [0.3, 16]
/** Cells have this strength behind the page's text, and regain it over so many CSS pixels. */
const [HUSHED_STRENGTH, HUSH_REACH] = [0.12, 48]
/** While there is lettering, all else is fainter. */
const ASIDE_STRENGTH = 0.55
/** Every cell has a speck, which makes one fabric of the colonies. */
const SPECK = `radial-gradient(closest-side, ${cssColor('grid')} 15%, transparent 25%)`
const FAINTEST = 0.02

/** Where a field lies on the canvas, in device pixels, and how many of those make a CSS pixel. */
export interface Placement {
  left: number
  top: number
  scale: number
  ratio: number
}

/** Paints a field, easing each cell toward the strength that it should have. */
export class Picture {
  readonly #painter = new CellPainter()
  #strengths = new Float32Array()
  #hush = new Float32Array()

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly probe: ColorProbe,
  ) {}

  /** They never change, so they are the canvas's CSS background. */
  placeSpecks({ left, top, scale, ratio }: Placement): void {
    const [x, y, side] = [left, top, scale].map((pixels) => `${pixels / ratio}px`)
    this.context.canvas.style.background = `${SPECK} ${x} ${y} / ${side} ${side}`
  }

  /** Dims the cells behind lines of text, which are in CSS pixels, and those outside the lettering. */
  hush(lines: Rect[], field: Field, placement: Placement, lettering?: Rect): void {
    const [{ rect }, { left, top, scale, ratio }] = [field, placement]
    const hush = (this.#hush = new Float32Array(rect.width * rect.height))
    field.forEach((index, x, y) => {
      hush[index] = lettering && !containsCell(lettering, x, y) ? ASIDE_STRENGTH : 1
    })
    const beyond = (pixel: number, start: number, length: number): number =>
      Math.max(0, start - pixel / ratio, pixel / ratio - start - length)
    for (const { x, y, width, height } of lines) {
      for (let row = 0; row < rect.height; row++) {
        const dy = beyond(top + (row + 0.5) * scale, y, height)
        for (let column = 0; dy < HUSH_REACH && column < rect.width; column++) {
          const far = Math.hypot(beyond(left + (column + 0.5) * scale, x, width), dy) / HUSH_REACH
          const index = row * rect.width + column
          if (far && lettering && containsCell(lettering, rect.x + column, rect.y + row)) continue
          hush[index] = Math.min(hush[index], HUSHED_STRENGTH + far ** 2)
        }
      }
    }
  }

  /** `easing` is the share of the way that strengths go: 1 for a still picture. */
  draw(field: Field, placement: Placement, look: Look, easing: number): void {
    const { context, probe } = this
    const { rect, deadFor, calmFor } = field
    const { color, trail = 0 } = look
    if (this.#strengths.length !== deadFor.length)
      this.#strengths = new Float32Array(deadFor.length)
    const [strengths, hush, shades] = [this.#strengths, this.#hush, this.#shades()]

    this.#painter.clear(rect.width, rect.height)
    field.forEach((index, x, y) => {
      const vigour = Math.max(ASH_STRENGTH, 1 - calmFor[index] / ASH_FADE)
      const life = deadFor[index]
        ? deadFor[index] <= trail
          ? trailStrength(deadFor[index], trail)
          : 0
        : 1
      strengths[index] += (life * vigour * hush[index] - strengths[index]) * easing
      if (strengths[index] < FAINTEST) return
      const [column, row] = [x - rect.x, y - rect.y]
      const along = (column + row) / (rect.width + rect.height)
      const shade = shades[clamp(Math.floor((1.5 * along - 0.2) * SHADES), 0, SHADES - 1)]
      this.#painter.set(index, inkOf(probe, color?.(column, row, 1)) ?? shade, strengths[index])
    })
    context.clearRect(0, 0, context.canvas.width, context.canvas.height)
    const shape = shapeOf(look, placement.scale, placement.ratio)
    this.#painter.draw(context, { ...placement, shape }, look.glow)
  }

  #shades(): number[] {
    const stops = STOPS.map((color) => this.probe.read(color))
    return Array.from({ length: SHADES }, (_, shade) => {
      const at = (2 * shade) / SHADES
      return pack(mix(stops[Math.floor(at)], stops[Math.floor(at) + 1], at % 1))
    })
  }
}
