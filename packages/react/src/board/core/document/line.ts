import { cellAround, depthOf, type Lattice } from '@engine/pictures'
import type { Point } from '@engine/topology'

/** The cells from one to another, with no gap. */
export function line(from: Point, to: Point, lattice: Lattice): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const steps = lattice.stepsAlong(dx, dy)
  const [top, bottom] = [from, to].map(({ x, y }) => depthOf(x, y, lattice))
  // Fractions are lost far from the origin, so the line is drawn from a cell near it that is like `from`.
  const [column, row] = [from.x % 2, from.y % 2]
  const cells: Point[] = []
  for (let step = 0; step <= steps; step++) {
    const along = (length: number): number => (length * step) / (steps || 1)
    const point = { x: column + 0.5 + along(dx), y: row + top + along(dy + (bottom - top)) }
    const near = cellAround(point, lattice)
    const [x, y] = [from.x + (near.x - column), from.y + (near.y - row)]
    if (x !== cells.at(-1)?.x || y !== cells.at(-1)?.y) cells.push({ x, y })
  }
  return cells
}
