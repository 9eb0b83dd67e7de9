import type { Rule } from '../rules/rule'
import type { TableRule } from '../rules/tables/tableRule'
import { AutoStepper } from './auto/autoStepper'
import { BIT_TILES, type Handicap } from './auto/referee'
import { ByteStepper } from './bytes/byteStepper'
import { fillsSpace, memoKernel } from './bytes/memoKernel'
import { createDirectStepper } from './createDirectStepper'
import { CompiledEvolution } from './hashlife/compiled/compiledEvolution'
import { MEMOS } from './hashlife/compiled/layout'
import { HashLifeStepper } from './hashlife/hashLifeStepper'
import { importTiles } from './hashlife/states/importTiles'
import { stateLeaves } from './hashlife/states/stateLeaves'
import { activeKernel } from './kernel/support'
import { outOfMemory } from './outOfMemory'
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
const QUADS: Handicap = {
  shortStep: 8,
  longStep: Infinity,
  costOfResult: 1,
  costOfWork: 1 / 128,
  costOfTile: 1 / 4,
  tilesPerSquare: 1 / 4,
  patience: 40,
  farToGo: 12,
  benefitOfDoubt: 24,
  blindJump: 2 ** 10,
}
/** What is too chaotic for HashLife also misses its memos, which makes each result dear. */
const BIT_PLANES: Handicap = { ...BIT_TILES, costOfResult: 3, costOfWork: 1 / 4, costOfTile: 1 / 4 }

/** Any rule of range 1 on any board, through its `next`. Answers are reused, so that is given no `place`. */
export const rangeOneStepper: StepperFactory<Rule> = (setup) =>
  choose(setup, () => tilesFor(setup), activeKernel() === 'simd' ? QUADS : BYTE_TILES)

/** Generations rules step faster on their own kernel than through `next`. */
export const generationsStepper: StepperFactory = (setup) =>
  choose(setup, () => createDirectStepper(setup), BIT_PLANES)

/** A table is compiled at its first use, so one that is too large is refused before that. */
export const tableStepper: StepperFactory<TableRule> = (setup) => {
  const { rule, memoryLimit } = setup
  if (rule.bytes > memoryLimit) throw outOfMemory(`The rule ${rule.name}`, memoryLimit)
  return rangeOneStepper(setup)
}

/** Quads are quicker than bytes, but need what HashLife does, and WebAssembly. */
function tilesFor(setup: StepperSetup<Rule>): Stepper {
  try {
    if (isUniform(setup) && activeKernel() === 'simd') return new QuadStepper(setup)
  } catch {
    // WebAssembly has no memory left, or will not compile on this thread.
  }
  return new ByteStepper(setup, memoKernel(setup.rule))
}

function copyQuads(from: Stepper, to: Stepper): boolean {
  if (!(from instanceof QuadStepper && to instanceof HashLifeStepper)) return false
  to.rebuild((store) => {
    // What the quads have learnt about the rule goes too.
    if (store instanceof CompiledEvolution) store.head.set(from.memos, MEMOS / 4)
    return importTiles(store, from.tiles, from.parity)
  })
  return true
}

/** HashLife needs the plane, one rule for every generation, and empty space that stays so. */
const isUniform = ({ rule, grid }: StepperSetup<Rule>): boolean =>
  !grid && !rule.alternates && !fillsSpace(rule)

function choose(setup: StepperSetup<Rule>, direct: () => Stepper, handicap: Handicap): Stepper {
  const { rule, algorithm, memoryLimit } = setup
  if (!isUniform(setup)) return direct()
  const create = {
    direct,
    hashlife: () => new HashLifeStepper(stateLeaves(rule), memoryLimit, algorithm === 'hashlife'),
  }
  return algorithm === 'auto' ? new AutoStepper(create, handicap, copyQuads) : create[algorithm]()
}
