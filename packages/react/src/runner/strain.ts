import type { PatternData } from '@engine/pattern'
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

/** Time alone would take a busy machine for heavy work, so what the kernels do at once never counts. */
export function watchStrain(onKernels: boolean): Strain {
  let fullSlices = 0
  return ({ grid }, generations, sliceMs, { population, workMs }) => {
    const cells = grid ? grid.columns * grid.rows : PER_LIVE_CELL * population + OVERHEAD
    const isTrifle = onKernels && cells * generations < TRIFLE_STEPS
    fullSlices = workMs >= sliceMs && !isTrifle ? fullSlices + 1 : 0
    return fullSlices >= FULL_SLICES_TO_MOVE
  }
}
