import { modulo } from '../topology/wrap'
import { createDirectStepper } from '../steppers/createDirectStepper'
import { asTube, finite, type Grid } from '../topology/grid'
import { sameCells } from '../pattern/compare'
import { moveTo } from '../pattern/move'
import type { PatternData } from '../pattern/pattern'
import type { CellTree } from '../pattern/tree'
import type { Work } from '../pattern/work'
import { resolvePattern } from '../rules/resolvePattern'
import type { Rule } from '../rules/rule'
import { Simulation } from '../steppers/simulation'
import type { StepperFactory } from '../steppers/stepper'
import type { Identity } from './identity'
import { isPlainTorus, unwrap } from './unwrap'

const LONGEST_PERIOD = 10_000
export const MAX_POPULATION = 2 ** 20
/** In units of one live cell stepped once. Counting work, not time, keeps the answer repeatable. */
const WORK_BUDGET = 2 ** 28
const COMPARISON_WORK_PER_CELL = 64
const BOARD_CELLS_PER_WORK = 256
/** What a live cell costs where it is stepped as a byte, and not as a bit. */
const BYTE_WORK = 16

/** Whether it is of Life's family, and on a grid that the kernels step. */
export const isBitwise = ({ family, alternates }: Rule, { grid }: PatternData): boolean =>
  family === 'life' && !alternates && !asTube(grid)

/** Runs a pattern until the whole of it comes back, as a still life, oscillator or spaceship does. */
export function* findPeriod(
  pattern: PatternData,
  longestPeriod = LONGEST_PERIOD,
  createStepper: StepperFactory = createDirectStepper,
): Work<Identity> {
  if (pattern.tree.population > MAX_POPULATION) return { kind: 'unknown' }
  const start = resolvePattern(
    { ...pattern, generation: pattern.generation % 2 },
    { families: createStepper.families },
  )
  const { tree } = start
  const grid = finite(start.grid)
  if (tree.population === 0) return { kind: 'empty' }
  const shape = unwrap(tree, grid)
  const boardWork = grid ? (grid.columns * grid.rows) / BOARD_CELLS_PER_WORK : 0
  const simulation = new Simulation(start, createStepper, { algorithm: 'direct' })
  const cellWork = isBitwise(simulation.rule, start) ? 1 : BYTE_WORK
  try {
    for (let period = 1, work = 0; period <= longestPeriod && work < WORK_BUDGET; period++) {
      yield Math.max((period - 1) / longestPeriod, work / WORK_BUDGET)
      simulation.advance(1)
      const population = simulation.stepper.population()
      if (population === 0) break
      work += cellWork * (population + boardWork)
      if (population !== tree.population || (simulation.rule.alternates && period % 2)) continue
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
