// Where cells are seen, on any lattice. With none, they are squares.
import type { Lattice } from '../topology/lattices/lattice'
import type { Rect } from '../topology/rect'
import type { Point } from '../topology/wrap'

export type { Lattice }

export const slantOf = (lattice?: Lattice): Lattice['slant'] => lattice?.slant ?? [0, 1]

/** Where a point in cell coordinates is seen. */
export function project(x: number, y: number, lattice?: Lattice): Point {
  const [shear, pitch] = slantOf(lattice)
  return { x: x - shear * y, y: pitch * y }
}

/** How far below the top of its row a cell's middle is, in rows. */
export const depthOf = (x: number, y: number, lattice?: Lattice): number =>
  0.5 + (lattice?.shapeAt?.(x, y).drop ?? 0)

/** Where a cell's middle is seen, from a point in cell coordinates. */
export const middleFrom = (from: Point, x: number, y: number, lattice?: Lattice): Point =>
  project(x - from.x + 0.5, y - from.y + depthOf(x, y, lattice), lattice)

/** The upright rectangle in which some cells are seen, with room for their tips. */
export function extentOf({ x, y, width, height }: Rect, lattice?: Lattice): Rect {
  const [[shear, pitch], [across, down]] = [slantOf(lattice), lattice?.tips ?? [0, 0]]
  return {
    x: x - shear * (y + height) - across,
    y: pitch * y - down,
    width: width + shear * height + 2 * across,
    height: pitch * height + 2 * down,
  }
}

/** The cell that a point in cell coordinates is in. */
export const cellAround = (point: Point, lattice?: Lattice): Point =>
  lattice?.cellAround?.(point) ?? { x: Math.floor(point.x), y: Math.floor(point.y) }
