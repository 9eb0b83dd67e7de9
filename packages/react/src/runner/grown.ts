import type { Rect } from '@engine/topology'

/** A rectangle with a margin on every side. */
export const grown = ({ x, y, width, height }: Rect, across: number, down = across): Rect => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
})
