import { cellAround, type Lattice } from '@engine/pictures'
import type { Point } from '@engine/topology'

/** The cells from one to another, with no gap. */
export function line(from: Point, to: Point, lattice: Lattice): Point[] {
  if (lattice.line) return lattice.line(from, to)
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  // Where rows slant, a cell has no neighbour up and to the right, so a step that way takes two.
  const steps = Math.max(...[dx, dy, lattice.slant[0] && dx - dy].map(Math.abs))
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = (length: number): number => 0.5 + (length * step) / (steps || 1)
    const { x, y } = cellAround({ x: along(dx), y: along(dy) }, lattice)
    return { x: from.x + x, y: from.y + y }
  })
}
