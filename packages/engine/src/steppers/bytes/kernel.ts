import type { Rect } from '../../topology/rect'
import type { Place } from './rectangles'

export const SMALLEST_TILE = 32

/**
 * Steps a rectangle of cells, a byte each, by one generation. It reads them from a window that has
 * a margin all round, so it knows nothing of tiles or topologies.
 *
 *       reach ◄──►◄─ width ─►◄──►
 *             · · · · · · · · · ·
 *             · · █ █ █ █ █ █ · ·        █ █ █ █ █ █
 *             · · █ █ █ █ █ █ · ·  ──►   █ █ █ █ █ █
 *             · · · · · · · · · ·
 */
export interface ByteKernel {
  /** How far away a cell's neighbours can be. */
  readonly reach: number
  /** The side of tile that suits it on the plane, and the most on a board: powers of two. */
  readonly tileSizes: { readonly onPlane: number; readonly most: number }
  /** Whether it brings cells to life in empty space. */
  readonly fillsSpace?: boolean
  /** Memory for the caller to fill with a window. It is lent only until the next step. */
  window(width: number, height: number): Place
  /** The area's next cells, given its window and the parity of its generation. */
  step(area: Rect, parity: number, window: Place): Place
  readonly stepTorus?: StepTorus
}

/** Steps a whole torus, which needs no margins. It takes a window, or its own latest result. */
export type StepTorus = (torus: Rect, parity: number, cells: Place) => Place
