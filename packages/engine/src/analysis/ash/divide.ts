/*
 * Running every cell with its group is slow, and nearly all of ash is lone blocks, blinkers and gliders.
 * So the cells are divided into parts, and each shape of part is separated just once, on its own:
 *
 * 1. The parts are at first the islands.
 * 2. Each claims its footprint: the places that had a say while it ran alone.
 * 3. Parts whose claims clash are joined, and go back to 2. So do all that reach a board's edge.
 *
 * When no claims clash, no part can affect another, so their objects are those of the whole.
 */
import { cellsOf, type CellTree } from '../../pattern/tree'
import { stage, type Work } from '../../pattern/work'
import type { Rule } from '../../rules/rule'
import type { Grid } from '../../topology/grid'
import { MOST_CELLS, shapeKey, ShapeMemo } from '../shapeMemo'
import { firstParts } from './firstParts'
import { Layout, type Part } from './layout'
import { MAX_VISITS, separate, type Separation } from './separate'

export const GENERATIONS = 256
/** Past this much work, the pattern is boiling, and is run as one part. */
const WORK_BUDGET = MAX_VISITS / 4
const NEARLY_ALL = 0.9
const PARTS_BETWEEN_YIELDS = 256

/** Each shape of part, and how many copies of it there are. */
export type Division = Map<Separation, number>

const separations = new ShapeMemo<Separation>()

export function* divide(tree: CellTree, rule: Rule, grid?: Grid): Work<Division> {
  yield 0
  const division = yield* stage(independentParts(tree, rule, grid), 0, 0.5)
  if (!division) {
    const whole = separate([...cellsOf(tree)], rule, grid, GENERATIONS)
    return new Map([[yield* stage(whole, 0.5, 1), 1]])
  }
  const generations = affordableGenerations(division)
  if (generations === GENERATIONS) return division
  const shorter: Division = new Map()
  for (const [whole, copies] of division) {
    const rerun = separate(whole.cells, rule, whole.grid, generations)
    const isKnown = whole.period > 0 && whole.visits.length <= generations
    shorter.set(isKnown ? whole : yield* stage(rerun, 0.5, 0.5), copies)
  }
  return shorter
}

/** Null if the pattern is better run as a whole. */
function* independentParts(tree: CellTree, rule: Rule, grid?: Grid): Work<Division | null> {
  const layout = new Layout(grid)
  let visits = 0
  const done = (): number => Math.min(1, (visits + layout.work) / WORK_BUDGET)
  for (let parts = firstParts(tree, grid); parts.length > 0; parts = layout.joinClashingParts()) {
    if (parts.some((part) => isNearlyAll(part, tree))) return null
    for (const { cells, grid, xs, ys } of parts) {
      const shape = grid ? undefined : shapeKey(cells)
      let separation = separations.get(rule, shape)
      if (!separation) {
        // The progress of a large part is all that there is to show.
        const until = Math.min(1, done() + cells.length / tree.population)
        const run = separate(cells, rule, grid, GENERATIONS, WORK_BUDGET)
        separation = yield* stage(run, done(), until)
        visits += separation.allVisits
        if (done() === 1) return null
        const size = 4 * separation.footprint.length + separation.visits.length / 8
        separations.set(rule, shape, separation, size)
      }
      for (let from = 0; from < xs.length; from += PARTS_BETWEEN_YIELDS) {
        if (done() === 1) return null
        yield done()
        const to = from + PARTS_BETWEEN_YIELDS
        layout.place(separation, xs.slice(from, to), ys.slice(from, to))
      }
    }
  }
  return layout.copies
}

/** Such a part takes as long as the whole, and would be run again as soon as it met another. */
const isNearlyAll = ({ cells }: Part, { population }: CellTree): boolean =>
  cells.length > MOST_CELLS && cells.length > NEARLY_ALL * population

/** How far the whole would be run within `MAX_VISITS`, so that dividing it never changes an answer. */
function affordableGenerations(division: Division): number {
  let most = 0
  division.forEach((copies, { allVisits, visits, period }) => {
    const cycles = period && Math.ceil((GENERATIONS - visits.length) / period)
    const inCycle = visits.slice(visits.length - period).reduce((sum, more) => sum + more, 0)
    most += copies * (allVisits + cycles * inCycle)
  })
  if (most < MAX_VISITS) return GENERATIONS
  const totals = new Float64Array(GENERATIONS)
  division.forEach((copies, { visits, period }) => {
    for (let generation = 0, like = 0; generation < GENERATIONS; generation++) {
      totals[generation] += copies * visits[like]
      if (++like === visits.length) like -= period
    }
  })
  let generation = 0
  for (let total = 0; generation < GENERATIONS && total < MAX_VISITS;) total += totals[generation++]
  return generation
}
