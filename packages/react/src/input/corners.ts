import type { Point } from '@engine/topology'
import type { Size } from '../board/core/camera/camera'

/** From a point of the window to a pixel of a canvas. */
export type Projection = (point: Point) => Point

/** Twice the signed area of a triangle. */
const area = (a: Point, b: Point, c: Point): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

export interface Corners {
  /** It holds until the canvas next moves. */
  projection(size: Size): Projection
  remove(): void
}

/**
 * Marks the corners of the box that a canvas covers. A bounding box cannot say how a parent has
 * turned or mirrored it, but where the corners are seen gives any transform, even a perspective.
 */
export function markCorners(canvas: Element): Corners {
  const marks = [0, 1, 2, 3].map((corner) => {
    const mark = document.createElement('span')
    mark.style.cssText = `all:unset;position:absolute;left:${100 * (corner & 1)}%;top:${100 * (corner >> 1)}%`
    return mark
  })
  canvas.after(...marks)
  return {
    projection({ width, height }) {
      const [origin, right, below, far] = marks.map((mark) => mark.getBoundingClientRect())
      // A browser with no `currentCSSZoom` gives those boxes as they were before any CSS `zoom`.
      let zoom = 1
      for (let at: Element | null = canvas; at && !at.currentCSSZoom; at = at.parentElement)
        zoom *= +getComputedStyle(at).zoom || 1
      return (seen) => {
        const point = { x: seen.x / zoom, y: seen.y / zoom }
        /** The point's distance from a line, as a share of the far corner's. */
        const off = (from: Point, to: Point): number => area(from, to, point) / area(from, to, far)
        const [x, y] = [off(origin, below), off(origin, right)]
        const depth = x + y - off(right, below)
        // Rounding keeps a point that is on a cell's edge there. In jsdom, nothing has a place.
        return depth
          ? { x: Math.fround((width * x) / depth), y: Math.fround((height * y) / depth) }
          : point
      }
    },
    remove: () => marks.forEach((mark) => mark.remove()),
  }
}
