import { DEFAULT_MEMORY_LIMIT } from '@engine/limits'
import { bytesOf, type PatternData } from '@engine/pattern'
import { needsFamilies } from '@engine/rules'
import type { TuningOptions } from '@engine/steppers'
import { finite } from '@engine/topology'

/** The weights of work. They take the simple stepper, the kernels, and the whole engine in a worker. */
export const [SMALL, LIGHT, HEAVY] = [0, 1, 2]

/** Up to this many cells, a board is cheap enough for the main thread. */
export const LIGHT_CELLS = 2 ** 18
const LIGHT_BYTES = 2 ** 17
/** The simple stepper takes about a microsecond for a live cell. */
const SMALL_POPULATION = 2 ** 12
const SMALL_STEPS = 2 ** 14
/** A generation costs about as much as this many cells, however few there are. */
const OVERHEAD = 32

function isHeavy(cells: PatternData, { algorithm }: TuningOptions): boolean {
  // Only the worker can step the further families.
  if (needsFamilies(cells)) return true
  const [{ tree }, grid] = [cells, finite(cells.grid)]
  if (grid) return grid.columns * grid.rows > LIGHT_CELLS
  return (
    algorithm === 'hashlife' || tree.population > LIGHT_CELLS / 8 || bytesOf(tree) > LIGHT_BYTES
  )
}

export const isSmall = (population: number, generations = 0): boolean =>
  population <= SMALL_POPULATION && (population + OVERHEAD) * generations <= SMALL_STEPS

export function weightOf(cells: PatternData, tuning: TuningOptions): number {
  if (isHeavy(cells, tuning)) return HEAVY
  // The simple stepper does not count its memory, so it cannot keep to a limit of the host's.
  const hasLimit = tuning.memoryLimit !== DEFAULT_MEMORY_LIMIT
  return isSmall(cells.tree.population) && !hasLimit ? SMALL : LIGHT
}
