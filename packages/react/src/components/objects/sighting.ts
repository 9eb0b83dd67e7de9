import type { FoundObject } from '@engine/analysis'
import { grown, wrapCell, type Grid, type Point, type Rect } from '@engine/topology'
import { centreOf } from '../../board/core/camera/camera'

/** An object, as it was found at some generation. */
export interface Sighting {
  readonly object: FoundObject
  readonly generation: number
}

export const isShip = ({ object: { dx, dy } }: Sighting): boolean => dx !== 0 || dy !== 0

export const middleCell = (box: Rect): Point => {
  const { x, y } = centreOf(box)
  return { x: Math.floor(x), y: Math.floor(y) }
}

/** Where an object is at a generation. A spaceship glides by parts of a cell, and on across joined edges. */
export function boxAt({ object, generation }: Sighting, now: number, grid: Grid | null): Rect {
  const { bounds, period, dx, dy } = object
  // Only one phase was seen, so the short side is given room for the others, as a blinker's needs.
  const room = (side: number, other: number): number =>
    period > 1 ? Math.min(1, Math.max(0, other - side) / 2) : 0
  const box = grown(bounds, room(bounds.width, bounds.height), room(bounds.height, bounds.width))
  const periods = period && (now - generation) / period
  const moved = { ...box, x: box.x + dx * periods, y: box.y + dy * periods }
  const middle = middleCell(moved)
  const { x, y } = wrapCell(grid ?? undefined, middle.x, middle.y) ?? middle
  return { ...moved, x: moved.x + x - middle.x, y: moved.y + y - middle.y }
}
