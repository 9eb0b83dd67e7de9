import type { Cell } from '../../pattern/tree'
import type { Rect } from '../../topology/rect'
import type { Tube } from '../../topology/grid'
import type { Point } from '../../topology/wrap'

/** What a spaceship, oscillator or still life does on its own. Its cells are counted from the first cell of its first phase. */
export interface Motion {
  readonly phases: readonly Cell[][]
  /** How far it moves in one period. */
  readonly dx: number
  readonly dy: number
  /** Moving evenly with the piece, this holds it in every phase. */
  readonly hull: Rect
}

/** A box that moves evenly, in cells a generation. It is at x, y in the present one. */
export interface Track extends Rect {
  readonly speedX: number
  readonly speedY: number
}

/** Generations from the present, both included. */
export type Span = [first: number, last: number]

export const standing = ({ x, y, width, height }: Rect): Track => ({
  x,
  y,
  width,
  height,
  speedX: 0,
  speedY: 0,
})

/** In a tube, a ship is taken to fill it from side to side. */
export const trackOf = ({ hull, dx, dy, phases }: Motion, { x, y }: Point, tube?: Tube): Track => ({
  x: tube?.columns ? 0 : x + hull.x,
  y: tube?.rows ? 0 : y + hull.y,
  width: tube?.columns ?? hull.width,
  height: tube?.rows ?? hull.height,
  speedX: dx / phases.length,
  speedY: dy / phases.length,
})

/** Whether two boxes keep pace, within `reach` of each other. */
export const keepsNear = (a: Track, b: Track, reach: number): boolean =>
  a.x < b.x + b.width + reach &&
  b.x < a.x + a.width + reach &&
  a.y < b.y + b.height + reach &&
  b.y < a.y + a.height + reach &&
  a.speedX === b.speedX &&
  a.speedY === b.speedY

/** When two boxes are within `reach` of each other, from `earliest` on. It is endless if they keep pace. */
export function encounter(a: Track, b: Track, reach: number, earliest: number): Span | undefined {
  let first = earliest
  let last = Infinity
  for (let axis = 0; axis < 2; axis++) {
    // They are near while the way that `a` has gained on `b` is from `least` to `most`.
    const gap = axis ? b.y - a.y : b.x - a.x
    const least = gap - (axis ? a.height : a.width) + 1 - reach
    const most = gap + (axis ? b.height : b.width) - 1 + reach
    const speed = axis ? a.speedY - b.speedY : a.speedX - b.speedX
    if (speed === 0) {
      if (least > 0 || most < 0) return undefined
      continue
    }
    first = Math.max(first, Math.floor((speed > 0 ? least : most) / speed))
    last = Math.min(last, Math.ceil((speed > 0 ? most : least) / speed))
    if (first > last) return undefined
  }
  return [first, last]
}
