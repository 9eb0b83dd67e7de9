import type { Rect } from '../topology/rect'
import type { Point } from '../topology/wrap'

// Cells have square coordinates under every rule. One shear takes those to where hexagons are seen:
//
//     a b .          a b .
//     c X d   ──►   c X d
//     . e f        . e f

/** How cells lie. On hexagons, a cell's neighbours are those of the square grid but NE and SW. */
export type Lattice = 'square' | 'hexagonal' | 'triangular'

/**
 * How far each row lies left of the one above, and how far below it, in widths of a cell. Seven
 * eighths is within 1% of a regular hexagon's, and is exact in binary and in text.
 */
export const slantOf = (lattice?: Lattice): [shear: number, pitch: number] =>
  lattice === 'hexagonal' ? [0.5, 0.875] : [0, 1]

/** Where a point in cell coordinates is seen. */
export function project(x: number, y: number, lattice?: Lattice): Point {
  const [shear, pitch] = slantOf(lattice)
  return { x: x - shear * y, y: pitch * y }
}

/** The upright rectangle in which some cells are seen, with room for the tips of hexagons. */
export function extentOf({ x, y, width, height }: Rect, lattice?: Lattice): Rect {
  const [shear, pitch] = slantOf(lattice)
  return {
    x: x - shear * (y + height),
    y: pitch * y - shear / 2,
    width: width + shear * height,
    height: pitch * height + shear,
  }
}

/** The cell that a point in cell coordinates is in. */
export function cellAround({ x, y }: Point, lattice?: Lattice): Point {
  const { floor } = Math
  if (lattice !== 'hexagonal') return { x: floor(x), y: floor(y) }
  // Three sets of parallel lines cut hexagons into triangles, and two of them decide each coordinate.
  const along = (x: number, y: number): number =>
    floor((floor(2 * x - y - 0.5) + floor(x + y) + 1) / 3)
  return { x: along(x, y), y: along(y, x) }
}
