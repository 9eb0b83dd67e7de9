import type { PatternData } from '@engine/pattern'
import { finite } from '@engine/topology'
import type { Frame } from './frame'

/** One full slice may be a hiccup. This many in a row is heavy work. */
const FULL_SLICES_TO_MOVE = 3
/** The kernels step this many cells in a millisecond or two. */
const TRIFLE_STEPS = 2 ** 21
/** On the plane, a live cell costs as much as this many of a grid's, and a generation so many more. */
const [PER_LIVE_CELL, OVERHEAD] = [8, 256]

/** Hears of each slice that a runner does, and says whether its work belongs in a worker. */
export type Strain = (
  cells: PatternData,
  generations: number,
  sliceMs: number,
  frame: Frame,
) => boolean

/** A busy machine makes any slice slow, so a slice of very few cells never counts as heavy. */
export function watchStrain(): Strain {
  let fullSlices = 0
  return (saved, generations, sliceMs, { population, workMs }) => {
    const grid = finite(saved.grid)
    const cells = grid ? grid.columns * grid.rows : PER_LIVE_CELL * population + OVERHEAD
    const isTrifle = cells * generations < TRIFLE_STEPS
    fullSlices = workMs >= sliceMs && !isTrifle ? fullSlices + 1 : 0
    return fullSlices >= FULL_SLICES_TO_MOVE
  }
}
