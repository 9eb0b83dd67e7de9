import type { AnyGrid } from '../grid'
import type { Rect } from '../rect'
import type { Point } from '../wrap'

/**
 * How cells lie. On hexagons, a cell's neighbours are those of the square grid but NE and SW. A
 * triangle points down if x + y is even. Later releases may add lattices.
 */
export type LatticeName = 'square' | 'hexagonal' | 'triangular'

/**
 * All that the code knows of how cells lie. Cells have square coordinates on every lattice: cell
 * x, y has its middle in the unit square whose top left is x, y, though its tips may reach out of that.
 * Whatever a lattice leaves out is as for squares with its slant, so a page fetches only what its own needs.
 */
export interface Lattice {
  readonly name: LatticeName
  /** How far each row is seen left of the one above, and how far below it, in widths of a column. */
  readonly slant: readonly [shear: number, pitch: number]
  /** How far tips are seen to reach past a column's sides, and past a row's. */
  readonly tips: readonly [across: number, down: number]
  /** A cell's shape. Cells that have one make no quarter turn, but sixths of a circle. */
  shapeAt?(x: number, y: number): CellShape
  /** The cell that a point is in. */
  cellAround?(point: Point): Point
  /** The cells from one to another. */
  line?(from: Point, to: Point): Point[]
  /** The other row that a cell shares a side with, if there is only one. */
  rowBeside?(x: number, y: number): number
  /** The least turn clockwise takes x, y to ax + by, cx + dy. */
  readonly turn?: readonly [a: number, b: number, c: number, d: number]
  /** The nearest cell, or place between cells, about which mirrors and turns keep the lattice. */
  hubNear?(x: number, y: number, quarterTurn?: boolean): Point
  /** The most of a box that has such a place for its middle. */
  aboutHub?(box: Rect, quarterTurn: boolean): Rect
  /**
   * Only under a rule that depends on a cell's place. The place nearest `to` for the corner of a box, at which its
   * cells run as they did, if they arrive so many generations later. It keeps to a board if it can.
   */
  land?(box: Rect, to: Point, grid?: AnyGrid, later?: number): Point
}

/** A convex polygon, in cell coordinates. */
export interface CellShape {
  /** How far its middle is below that of its unit square. */
  readonly drop: number
  /** From its middle, clockwise. */
  readonly corners: readonly (readonly [x: number, y: number])[]
}
