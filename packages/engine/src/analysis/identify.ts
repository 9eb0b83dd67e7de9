import { modulo } from '../topology/wrap'
import { createDirectStepper } from '../steppers/createDirectStepper'
import type { Grid } from '../topology/grid'
import { sameCells } from '../pattern/compare'
import { moveTo } from '../pattern/move'
import type { Pattern, PatternData } from '../pattern/pattern'
import type { CellTree } from '../pattern/tree'
import { finish, type Work } from '../pattern/work'
import { resolvePattern } from '../rules/resolvePattern'
import { Simulation } from '../steppers/simulation'
import { toPatternData } from '../formats/toPatternData'
import { isPlainTorus, unwrap } from './unwrap'

/** What a pattern is, taken as a whole. */
export interface Identity {
  /** 'unknown' if it does not come back to its starting shape. Later releases may add kinds. */
  readonly kind: 'empty' | 'still-life' | 'oscillator' | 'spaceship' | 'unknown'
  /** Generations until the shape comes back: 1 for a still life. */
  readonly period?: number
  /** Cells that a spaceship moves rightward in one period. */
  readonly dx?: number
  /** Cells that a spaceship moves downward in one period. */
  readonly dy?: number
}

const LONGEST_PERIOD = 10_000
const MAX_POPULATION = 2 ** 20
/** In units of one live cell stepped once. Counting work, not time, keeps the answer repeatable. */
const WORK_BUDGET = 2 ** 28
const COMPARISON_WORK_PER_CELL = 64
const BOARD_CELLS_PER_WORK = 256

/**
 * Tells a still life, an oscillator or a spaceship, under the pattern's own rule and grid. The work
 * is bounded: periods up to 10,000 are found for small patterns, and fewer for very large ones.
 */
export function identify(pattern: Pattern | string): Identity {
  return finish(identifyData(toPatternData(pattern)))
}

export function* identifyData(
  pattern: PatternData,
  longestPeriod = LONGEST_PERIOD,
): Work<Identity> {
  if (pattern.tree.population > MAX_POPULATION) return { kind: 'unknown' }
  const start = resolvePattern({ ...pattern, generation: 0 })
  const { tree, grid } = start
  if (tree.population === 0) return { kind: 'empty' }
  const shape = unwrap(tree, grid)
  const boardWork = grid ? (grid.columns * grid.rows) / BOARD_CELLS_PER_WORK : 0
  const simulation = new Simulation(start, createDirectStepper)
  try {
    for (let period = 1, work = 0; period <= longestPeriod && work < WORK_BUDGET; period++) {
      yield Math.max((period - 1) / longestPeriod, work / WORK_BUDGET)
      simulation.advance(1)
      const population = simulation.stepper.population()
      if (population === 0) break
      work += population + boardWork
      if (population !== tree.population) continue
      work += COMPARISON_WORK_PER_CELL * (population + boardWork)
      const cells = simulation.stepper.snapshot()
      if (sameCells(tree, cells)) return { kind: period > 1 ? 'oscillator' : 'still-life', period }
      const move = displacement(shape, unwrap(cells, grid), grid)
      if (move) return { kind: 'spaceship', period, ...move }
    }
    return { kind: 'unknown' }
  } finally {
    simulation.dispose()
  }
}

/** How far a shape has moved, if `after` is the same shape. */
function displacement(
  before: CellTree,
  after: CellTree,
  grid?: Grid,
): { dx: number; dy: number } | null {
  const [from, to] = [before.bounds, after.bounds]
  if (!from || !to || !sameCells(before, moveTo(after, from.x, from.y))) return null
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  if (!isPlainTorus(grid)) return { dx, dy }
  const shortest = (move: number, size: number): number =>
    modulo(move + (size >> 1), size) - (size >> 1)
  return { dx: shortest(dx, grid.columns), dy: shortest(dy, grid.rows) }
}
