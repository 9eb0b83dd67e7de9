import { bytesOf, type PatternData } from '@engine/pattern'
import type { TuningOptions } from '@engine/steppers'

/** Up to this many cells, a board is cheap enough for the main thread. */
export const LIGHT_CELLS = 2 ** 18
const LIGHT_BYTES = 2 ** 17

export function isHeavy({ tree, grid }: PatternData, { algorithm }: TuningOptions): boolean {
  if (grid) return grid.columns * grid.rows > LIGHT_CELLS
  return (
    algorithm === 'hashlife' || tree.population > LIGHT_CELLS / 8 || bytesOf(tree) > LIGHT_BYTES
  )
}
