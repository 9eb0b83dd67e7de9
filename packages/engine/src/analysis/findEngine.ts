import { treeOf } from '../pattern/cellWriter'
import { sameCells } from '../pattern/compare'
import { moveTo } from '../pattern/move'
import type { PatternData } from '../pattern/pattern'
import { cellsOf, type Cell, type CellTree } from '../pattern/tree'
import { stage, type Work } from '../pattern/work'
import type { Simulation } from '../steppers/simulation'
import type { StepperFactory } from '../steppers/stepper'
import { findPeriod } from './findPeriod'
import { inReadingOrder, islandsOf } from './islands'

/** A number of generations after which an engine has its shape again, and how far it has moved. */
export interface Lap {
  generations: number
  dx: number
  dy: number
}

/** Widest first, since a loose ship holds still lifes, and is only periodic with them. */
const ISLAND_REACHES = [16, 6, 2]
/** That of a Cordership. */
const LONGEST_OUTPUT_PERIOD = 96
/** A population may repeat sooner than a shape, as when an engine turns into its mirror image. */
const MOST_STRIDES = 4

/** Runs on by `stride` generations at a time, until the engine comes back. */
export function* findLap(
  simulation: Simulation,
  stride: number,
  createStepper: StepperFactory,
): Work<Lap | null> {
  const repeating = new Map<string, boolean>()
  const before = yield* engineOf(simulation.snapshot(), repeating, createStepper)
  if (!before.bounds) return null
  const { x, y } = before.bounds
  for (let strides = 1; strides <= MOST_STRIDES; strides++) {
    for (let done = 0; done < stride; done++) {
      simulation.advance(1)
      yield 0
    }
    const after = yield* engineOf(simulation.snapshot(), repeating, createStepper)
    if (after.bounds && sameCells(before, moveTo(after, x, y)))
      return { generations: strides * stride, dx: after.bounds.x - x, dy: after.bounds.y - y }
  }
  return null
}

/**
 * What is left without the islands that would repeat on their own. Ash and spaceships go, and so
 * an engine stands out. A stretched wick stays, and so its stretcher never seems to come back.
 */
function* engineOf(
  pattern: PatternData,
  repeating: Map<string, boolean>,
  createStepper: StepperFactory,
): Work<CellTree> {
  let cells = [...cellsOf(pattern.tree)]
  for (const reach of ISLAND_REACHES) {
    const busy: Cell[][] = []
    for (const island of islandsOf(cells, reach)) {
      const [[left, top]] = island
      const shape = island.map(([x, y, state]) => [x - left, y - top, state]).join(' ')
      if (!repeating.has(shape)) {
        const alone = { ...pattern, tree: treeOf(island) }
        const repetition = yield* stage(
          findPeriod(alone, LONGEST_OUTPUT_PERIOD, createStepper),
          0,
          0,
        )
        repeating.set(shape, repetition !== undefined)
      }
      if (!repeating.get(shape)) busy.push(island)
    }
    cells = busy.flat().sort(inReadingOrder)
  }
  return treeOf(cells)
}
