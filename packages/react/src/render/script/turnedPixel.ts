import type { Point } from '@engine/topology'
import type { Size } from '../../board/core/camera/camera'

/** How far a pixel is from the middle of a view, once that is turned clockwise. */
export function turnedOffset({ x, y }: Point, degrees = 0): Point {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180))
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}

/** A pixel of a view, turned clockwise about the view's middle. */
export function turnedPixel(pixel: Point, { width, height }: Size, degrees = 0): Point {
  if (!degrees) return pixel
  const { x, y } = turnedOffset({ x: pixel.x - width / 2, y: pixel.y - height / 2 }, degrees)
  return { x: width / 2 + x, y: height / 2 + y }
}
