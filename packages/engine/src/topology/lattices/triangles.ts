import type { Point } from '../wrap'
import { aboutHub } from './aboutHub'
import type { CellShape, Lattice } from './lattice'

// A triangle is two columns wide, and shares each with a neighbour. Cell 0, 0 points down.
//
//     ─────────────────
//     ╲ 0 ╱ ╲ 2 ╱ ╲ 4 ╱
//      ╲ ╱ 1 ╲ ╱ 3 ╲ ╱
//       ─────────────

const DOWN: CellShape = {
  drop: -1 / 6,
  corners: [
    [-1, -1 / 3],
    [1, -1 / 3],
    [0, 2 / 3],
  ],
}
const UP: CellShape = {
  drop: 1 / 6,
  corners: [
    [1, 1 / 3],
    [-1, 1 / 3],
    [0, -2 / 3],
  ],
}

const shapeAt = (x: number, y: number): CellShape => ((x ^ y) & 1 ? UP : DOWN)

function cellAround(point: Point): Point {
  const [x, y] = [Math.floor(point.x), Math.floor(point.y)]
  const [across, down] = [point.x - x - 0.5, point.y - y]
  const halfWidth = shapeAt(x, y) === DOWN ? 1 - down : down
  return { x: Math.abs(across) > halfWidth ? x + Math.sign(across) : x, y }
}

/** The triangles that lie under the line from one's middle to another's. */
function line(from: Point, to: Point): Point[] {
  const [top, bottom] = [from, to].map(({ x, y }) => 0.5 + shapeAt(x, y).drop)
  const [dx, dy] = [to.x - from.x, to.y - from.y + (bottom - top)]
  const steps = Math.ceil(2 * Math.abs(dx) + 4 * Math.abs(dy)) || 1
  // Fractions are lost far from the origin, so the line is drawn from a cell near it that is like `from`.
  const column = (from.x ^ from.y) & 1
  const cells = [from]
  for (let step = 1; step <= steps; step++) {
    const near = cellAround({ x: column + 0.5 + (dx * step) / steps, y: top + (dy * step) / steps })
    const [x, y] = [from.x + (near.x - column), from.y + near.y]
    if (x !== cells.at(-1)?.x || y !== cells.at(-1)?.y) cells.push({ x, y })
  }
  return cells
}

export const TRIANGLES: Lattice = {
  name: 'triangular',
  // Seven quarters is within 1% of an equilateral triangle's.
  slant: [0, 1.75],
  tips: [0.5, 0],
  turn: [0.5, -1.5, 0.5, 0.5],
  shapeAt,
  cellAround,
  line,
  rowBeside: (x, y) => (shapeAt(x, y) === DOWN ? y - 1 : y + 1),
  aboutHub,
  // A mirror runs through a column of tips, or between two rows.
  hubNear: (x, y) => ({ x: Math.floor(x), y: Math.floor(y) + 0.5 }),
}
