import type { LatticeName } from '../../topology/lattices/lattice'
import type { Point } from '../../topology/wrap'

/** A named neighbourhood. */
export interface Shape {
  /** What the cell x, y away counts for, within the square of the range r. */
  weight(x: number, y: number, r: number): number | boolean
  /** Steps along which the weights seldom change, so that running sums save work. Only speed. */
  readonly grain: readonly Point[]
  readonly lattice?: LatticeName
  readonly mostRange?: number
}

export const ACROSS = { x: 1, y: 0 }
const DOWN = { x: 0, y: 1 }
const [DOWN_RIGHT, DOWN_LEFT] = [1, -1].map((x) => ({ x, y: 1 }))
const STRAIGHT = [ACROSS, DOWN]
const DIAGONAL = [DOWN_RIGHT, DOWN_LEFT]
const HEXAGONAL = { lattice: 'hexagonal', grain: [...STRAIGHT, DOWN_RIGHT] } as const
const EVERY_OTHER = [
  { x: 2, y: 0 },
  { x: 0, y: 2 },
]

const { abs } = Math

/** By the character that follows N in a rule. */
export const SHAPES: Readonly<Record<string, Shape>> = {
  // Moore and von Neumann
  M: { grain: STRAIGHT, weight: () => true },
  N: { grain: DIAGONAL, weight: (x, y, r) => abs(x) + abs(y) <= r },
  // Circular and Euclidean
  C: { grain: STRAIGHT, weight: (x, y, r) => x * x + y * y <= r * r + r },
  2: { grain: STRAIGHT, weight: (x, y, r) => x * x + y * y <= r * r },
  // Checkerboard, and aligned checkerboard
  B: { grain: EVERY_OTHER, weight: (x, y) => (x + y) % 2 !== 0 },
  D: { grain: EVERY_OTHER, weight: (x, y) => (x + y) % 2 === 0 },
  // Cross, saltire, star and hash
  '+': { grain: STRAIGHT, weight: (x, y) => x === 0 || y === 0 },
  X: { grain: DIAGONAL, weight: (x, y) => abs(x) === abs(y) },
  '*': { grain: [...STRAIGHT, ...DIAGONAL], weight: (x, y) => x * y === 0 || abs(x) === abs(y) },
  '#': { grain: STRAIGHT, weight: (x, y) => abs(x) === 1 || abs(y) === 1 },
  // Hexagonal, asterisk and tripod
  H: { ...HEXAGONAL, weight: (x, y, r) => abs(x - y) <= r },
  A: { ...HEXAGONAL, weight: (x, y) => x * y === 0 || x === y },
  3: {
    ...HEXAGONAL,
    weight: (x, y) => (x === 0 && y <= 0) || (y === 0 && x <= 0) || (x === y && x > 0),
  },
  // Triangular. A triangle is half as wide as a cell, so it reaches twice as far across.
  L: {
    lattice: 'triangular',
    mostRange: 250,
    grain: [ACROSS],
    weight: (x, y, r) => abs(y) <= r && abs(x) <= 2 * r - (y < 0 ? -y - 1 : y),
  },
  // Gaussian
  G: {
    mostRange: 50,
    grain: [ACROSS, DOWN, DOWN],
    weight: (x, y, r) => (r + 1 - abs(x)) * (r + 1 - abs(y)),
  },
}
