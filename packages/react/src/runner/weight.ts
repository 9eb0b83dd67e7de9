import { bytesOf, type PatternData } from '@engine/pattern'
import { DEFAULT_MEMORY_LIMIT } from '@engine/limits'
import { ruleOf } from '@engine/rules'
import type { TuningOptions } from '@engine/steppers'

/** The simple stepper, the kernels on the main thread, and the whole engine in a worker. */
export const [SMALL, LIGHT, HEAVY] = [0, 1, 2]

/** What a runner must be able to do. */
export interface Needs {
  weight: number
  /** Whether the rule or the board is beyond Life's family and grids. */
  families: boolean
}

/** Up to this many cells, a board is cheap enough for the main thread. */
export const LIGHT_CELLS = 2 ** 18
const LIGHT_BYTES = 2 ** 17
/** The simple stepper takes about a microsecond for a live cell. */
const SMALL_POPULATION = 2 ** 12
const SMALL_STEPS = 2 ** 14
/** A generation costs about as much as this many cells, however few there are. */
const OVERHEAD = 32

export function isHeavy({ tree, grid }: PatternData, { algorithm }: TuningOptions): boolean {
  if (grid) return grid.columns * grid.rows > LIGHT_CELLS
  return (
    algorithm === 'hashlife' || tree.population > LIGHT_CELLS / 8 || bytesOf(tree) > LIGHT_BYTES
  )
}

export const isSmall = (population: number, generations = 0): boolean =>
  population <= SMALL_POPULATION && (population + OVERHEAD) * generations <= SMALL_STEPS

export function weightOf(cells: PatternData, tuning: TuningOptions): number {
  if (isHeavy(cells, tuning)) return HEAVY
  // A memory limit is reckoned by the kernels. With no workers about, there is no download to save.
  const usual = tuning.memoryLimit === DEFAULT_MEMORY_LIMIT && 'Worker' in globalThis
  return usual && isSmall(cells.tree.population) ? SMALL : LIGHT
}

export function needsFamilies(cells: PatternData): boolean {
  try {
    ruleOf(cells)
    return cells.tube !== undefined
  } catch {
    return true
  }
}
