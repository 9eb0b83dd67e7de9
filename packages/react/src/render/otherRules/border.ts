import type { CellShape, Lattice, Point, Rect } from '@engine/topology'

/** The corners along the edge of a rectangle of cells, clockwise. */
export function* zigzagAround({ x, y, width, height }: Rect, lattice: Lattice): Generator<Point> {
  const [right, bottom] = [x + width - 1, y + height - 1]
  /** Those of a cell's corners that are on the left of a walk past it, in the order that it meets them. */
  function side(column: number, row: number, dx: number, dy: number): Point[] {
    const { corners, drop } = lattice.shapeAt?.(column, row) as CellShape
    return corners
      .filter(([across, down]) => across * dy - down * dx >= 0)
      .sort((a, b) => (a[0] - b[0]) * dx + (a[1] - b[1]) * dy)
      .map(([across, down]) => ({ x: column + 0.5 + across, y: row + 0.5 + drop + down }))
  }
  for (let column = x; column <= right; column++) yield* side(column, y, 1, 0)
  for (let row = y; row <= bottom; row++) yield* side(right, row, 0, 1)
  for (let column = right; column >= x; column--) yield* side(column, bottom, -1, 0)
  for (let row = bottom; row >= y; row--) yield* side(x, row, 0, -1)
}

export const cornersOf = ({ x, y, width, height }: Rect): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
]
