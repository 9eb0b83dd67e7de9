import type { Point, Rect } from '@engine/topology'
import { withTools, type Gesture, type Spot, type Surface } from './gesture'

export const spanning = (a: Point, b: Point): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
})

export const selectTool = (surface: Surface, start: Spot): Gesture =>
  withTools(surface, ({ selectGesture }) => selectGesture(surface, start))
