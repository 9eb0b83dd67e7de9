import type { Rect } from 'lifeboard'

/** When and where a find has formed, and how it moves from then on. */
export interface Birth {
  generation: number
  /** The find's box at that generation. */
  bounds: Rect
  period: number
  dx: number
  dy: number
}

/** The find's box at a generation, to the nearest cell. Before it has formed, that is where it will be. */
export function boundsAt({ generation, bounds, period, dx, dy }: Birth, now: number): Rect {
  const periods = Math.max(0, now - generation) / period
  return {
    ...bounds,
    x: bounds.x + Math.round(dx * periods),
    y: bounds.y + Math.round(dy * periods),
  }
}

export const withRoom = ({ x, y, width, height }: Rect, room: number): Rect => ({
  x: x - room,
  y: y - room,
  width: width + 2 * room,
  height: height + 2 * room,
})
