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
import type { Point } from '../../topology/wrap'
import { MOST_CELLS, ShapeMemo } from '../shapeMemo'
import { cellsOfIsland } from './findIslands'
import { firstParts } from './firstParts'
import { Layout, type Part } from './layout'
import { MAX_VISITS, separate, type Separation } from './separate'

export const GENERATIONS = 256
/** Past this much work for each generation, the pattern is boiling, and is run as one part. */
const WORK_PER_GENERATION = MAX_VISITS / 4 / GENERATIONS
const NEARLY_ALL = 0.9
const PARTS_BETWEEN_YIELDS = 256

/** Each shape of part, with the first cell of each of its copies. */
export type Division = Map<Separation, Point[]>

const separations = new ShapeMemo<Separation>()

export function* divide(
  tree: CellTree,
  rule: Rule,
  grid?: Grid,
  wanted = GENERATIONS,
): Work<Division> {
  yield 0
  const division = yield* stage(independentParts(tree, rule, grid, wanted), 0, 0.5)
  if (!division) {
    const cells = [...cellsOf(tree)]
    const whole = yield* stage(separate(cells, rule, grid, wanted), 0.5, 1)
    return new Map([[whole, [{ x: cells[0][0], y: cells[0][1] }]]])
  }
  const generations = affordableGenerations(division, wanted)
  if (generations === wanted) return division
  const shorter: Division = new Map()
  for (const [whole, copies] of division) {
    const rerun = separate(whole.cells, rule, whole.grid, generations)
    const isKnown = whole.period > 0 && whole.visits.length <= generations
    shorter.set(isKnown ? whole : yield* stage(rerun, 0.5, 0.5), copies)
  }
  return shorter
}

/** Null if the pattern is better run as a whole. */
function* independentParts(
  tree: CellTree,
  rule: Rule,
  grid: Grid | undefined,
  generations: number,
): Work<Division | null> {
  const layout = new Layout(grid)
  const shapes = new Set<string | undefined>()
  const budget = WORK_PER_GENERATION * generations
  // The usual key is the shape's own, whose hash is known already.
  const suffix = generations === GENERATIONS ? '' : ` ${generations}`
  let visits = 0
  let placed = 0
  const done = (): number => Math.min(1, (visits + layout.work) / budget)
  for (let parts = firstParts(tree, grid); parts.length > 0; parts = layout.joinClashingParts()) {
    if (parts.some((part) => isNearlyAll(part, tree))) return null
    for (const { shape, grid, xs, ys } of parts) {
      const key = grid ? undefined : shape.key?.concat(suffix)
      let separation = separations.get(rule, key)
      if (!separation) {
        const cells = cellsOfIsland({ x: xs[0], y: ys[0], shape })
        // The progress of a large part is all that there is to show.
        const until = Math.min(1, done() + cells.length / tree.population)
        const run = separate(cells, rule, grid, generations, budget)
        separation = yield* stage(run, done(), until)
        if (separation.generations < generations) return null
        const size = 4 * separation.footprint.length + separation.visits.length / 8
        separations.set(rule, key, separation, size)
      }
      // A shape counts even if it was remembered, so that no answer depends on what was asked before.
      if (!key || !shapes.has(key)) visits += separation.allVisits
      shapes.add(key)
      for (let copy = 0; copy < xs.length; copy++) {
        if (copy % PARTS_BETWEEN_YIELDS === 0 && done() === 1) return null
        if (++placed % PARTS_BETWEEN_YIELDS === 0) yield done()
        layout.place(separation, xs[copy], ys[copy])
      }
    }
  }
  return layout.copies()
}

/** Such a part takes as long as the whole, and would be run again as soon as it met another. */
const isNearlyAll = ({ shape: { cells } }: Part, { population }: CellTree): boolean =>
  cells.length > MOST_CELLS && cells.length > NEARLY_ALL * population

/** How far the whole would be run within `MAX_VISITS`, so that dividing it never changes an answer. */
function affordableGenerations(division: Division, wanted: number): number {
  let most = 0
  division.forEach(({ length: copies }, { allVisits, visits, period }) => {
    const cycles = period && Math.ceil((wanted - visits.length) / period)
    let inCycle = 0
    for (let at = visits.length - period; at < visits.length; at++) inCycle += visits[at]
    most += copies * (allVisits + cycles * inCycle)
  })
  if (most < MAX_VISITS) return wanted
  const totals = new Float64Array(wanted)
  division.forEach(({ length: copies }, { visits, period }) => {
    for (let generation = 0, like = 0; generation < wanted; generation++) {
      totals[generation] += copies * visits[like]
      if (++like === visits.length) like -= period
    }
  })
  let generation = 0
  for (let total = 0; generation < wanted && total < MAX_VISITS;) total += totals[generation++]
  return generation
}
