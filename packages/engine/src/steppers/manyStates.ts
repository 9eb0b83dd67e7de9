import type { Rule } from '../rules/rule'
import type { TableRule } from '../rules/tables/tableRule'
import { AutoStepper } from './auto/autoStepper'
import { BIT_TILES, type Handicap } from './auto/referee'
import { ByteStepper } from './bytes/byteStepper'
import { fillsSpace, memoKernel } from './bytes/memoKernel'
import { createDirectStepper } from './createDirectStepper'
import { HashLifeStepper } from './hashlife/hashLifeStepper'
import { stateLeaves } from './hashlife/states/stateLeaves'
import { activeKernel } from './kernel/support'
import { outOfMemory } from './outOfMemory'
import { intoHashLife } from './quads/intoHashLife'
import { QuadStepper } from './quads/quadStepper'
import type { Stepper, StepperFactory, StepperSetup } from './stepper'

/** Bytes step far more slowly than bits, and leaves of many states are small, so HashLife pays sooner. */
const BYTE_TILES: Handicap = {
  ...BIT_TILES,
  shortStep: 8,
  longStep: 64,
  costOfResult: 1,
  costOfWork: 1 / 64,
  costOfTile: 1,
  tilesPerSquare: 1 / 4,
  blindJump: 2 ** 10,
}
/**
 * Quads go first, and keep any jump that they would finish in about the time that HashLife needs to
 * get going. A growing pattern soon outdates their rate, so they win a jump back only by a wide margin.
 */
const QUADS: Handicap = {
  ...BYTE_TILES,
  longStep: Infinity,
  costOfTile: 1 / 2,
  patience: 80,
  farToGo: 32,
  benefitOfDoubt: 12,
}
/** What is too chaotic for HashLife also misses its memos, which makes each result dear. */
const BIT_PLANES: Handicap = { ...BIT_TILES, costOfResult: 3, costOfWork: 1 / 4, costOfTile: 1 / 4 }

/** Any rule of range 1 on any board, through its `next`. Answers are reused, so that is given no `place`. */
export const rangeOneStepper: StepperFactory<Rule> = (setup) => {
  const bytes = (): Stepper => new ByteStepper(setup, memoKernel(setup.rule))
  // Making the first tells whether quads can be had, and so which handicap applies.
  const ready = [quadsFor(setup)]
  if (!ready[0]) return choose(setup, bytes, BYTE_TILES)
  return choose(setup, () => ready.pop() ?? quadsFor(setup) ?? bytes(), QUADS)
}

/** Generations rules step faster on their own kernel than through `next`. */
export const generationsStepper: StepperFactory = (setup) =>
  choose(setup, () => createDirectStepper(setup), BIT_PLANES)

/** A table is compiled at its first use, so one that is too large is refused before that. */
export const tableStepper: StepperFactory<TableRule> = (setup) => {
  const { rule, memoryLimit } = setup
  if (rule.bytes > memoryLimit) throw outOfMemory(`The rule ${rule.name}`, memoryLimit)
  return rangeOneStepper(setup)
}

/** Quads and HashLife need the plane, one rule for every generation, and empty space that stays so. */
const isUniform = ({ rule, grid }: StepperSetup<Rule>): boolean =>
  !grid && !rule.alternates && !fillsSpace(rule)

function quadsFor(setup: StepperSetup<Rule>): Stepper | undefined {
  if (!isUniform(setup) || activeKernel() === 'plain') return
  try {
    return new QuadStepper(setup)
  } catch {
    // WebAssembly has no memory left, or will not compile on this thread.
  }
}

function choose(setup: StepperSetup<Rule>, direct: () => Stepper, handicap: Handicap): Stepper {
  const { rule, algorithm, memoryLimit } = setup
  if (!isUniform(setup)) return direct()
  const create = {
    direct,
    hashlife: () => new HashLifeStepper(stateLeaves(rule), memoryLimit, algorithm === 'hashlife'),
  }
  return algorithm === 'auto'
    ? new AutoStepper(create, handicap, intoHashLife)
    : create[algorithm]()
}
