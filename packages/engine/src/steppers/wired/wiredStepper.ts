import type { Rule } from '../../rules/rule'
import { finite } from '../../topology/grid'
import type { GridKernel } from '../grid/gridKernel'
import { GridStepper } from '../grid/gridStepper'
import type { Recipe } from '../kernel/kernel'
import { activeKernel, type KernelKind } from '../kernel/support'
import type { TileKernel } from '../plane/kernel'
import { PlaneStepper } from '../plane/planeStepper'
import type { Stepper, StepperSetup } from '../stepper'
import { logicOf } from './logicOf'
import { plainGridKernel, plainTileKernel } from './plain'
import { emitGridKernel, emitTileKernel } from './simd'
import type { Turns } from './wires'

const turnsOf = (rule: Rule): Turns => [0, 1].map((parity) => logicOf(rule, parity))

const ON_TILES: Recipe<TileKernel, Rule, Turns> = {
  name: 'wired tile',
  circuitOf: turnsOf,
  emit: emitTileKernel,
  plain: (_, turns, words) => plainTileKernel(turns, words),
}

const ON_A_BOARD: Recipe<GridKernel, Rule, Turns> = {
  name: 'wired grid',
  circuitOf: turnsOf,
  emit: emitGridKernel,
  plain: (_, turns, words) => plainGridKernel(turns, words),
}

/** Steps a rule that `isWired` on the plane or a finite board, as Life is stepped. README.md explains it. */
export function wiredStepper(
  setup: StepperSetup<Rule>,
  kind: KernelKind = activeKernel(),
): Stepper {
  const grid = finite(setup.grid)
  const stepper = grid
    ? new GridStepper(grid, setup, kind, ON_A_BOARD)
    : new PlaneStepper(setup, kind, ON_TILES)
  return setup.rule.alternates ? heedingParity(stepper) : stepper
}

/** Under a rule that alternates, the same cells have another future at the other parity. */
function heedingParity(stepper: GridStepper | PlaneStepper): Stepper {
  const bookmarkCells = stepper.bookmark.bind(stepper)
  stepper.bookmark = () => {
    const [cells, { parity }] = [bookmarkCells(), stepper]
    return {
      matches: () => cells.matches() && (stepper.parity === parity || !stepper.population()),
    }
  }
  return stepper
}
