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
import type { Cell, CellTree } from '../../pattern/tree'
import { stage, type Work } from '../../pattern/work'
import type { Rule } from '../../rules/rule'
import type { Grid } from '../../topology/grid'
import { inReadingOrder, islandsOf } from '../islands'
import { shapeKey, ShapeMemo } from '../shapeMemo'
import { isOnEdge } from './field'
import { Layout, type Part } from './layout'
import { listCells } from './listCells'
import { MAX_VISITS, separate, type Separation } from './separate'

export const GENERATIONS = 256
/** Past this much work, the pattern is boiling, and is run as one part. */
const WORK_BUDGET = MAX_VISITS / 4
const PARTS_BETWEEN_YIELDS = 256

/** Each shape of part, and how many copies of it there are. */
export type Division = Map<Separation, number>

const separations = new ShapeMemo<Separation>()

export function* divide(tree: CellTree, rule: Rule, grid?: Grid): Work<Division> {
  const cells = listCells(tree)
  const division = yield* stage(independentParts(cells, rule, grid), 0, 0.5)
  if (!division) {
    return new Map([[yield* stage(separate(cells, rule, grid, GENERATIONS), 0.5, 1), 1]])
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

function* independentParts(cells: Cell[], rule: Rule, grid?: Grid): Work<Division | null> {
  const layout = new Layout(grid)
  let visits = 0
  let parts: Part[] = firstParts(cells, grid)
  for (; parts.length > 0; parts = layout.joinClashingParts()) {
    for (let index = 0; index < parts.length; index++) {
      const done = (visits + layout.work) / WORK_BUDGET
      if (done >= 1) return null
      if (index % PARTS_BETWEEN_YIELDS === 0) yield done
      const part = parts[index]
      const shape = part.grid ? undefined : shapeKey(part.cells)
      let separation = separations.get(rule, shape)
      if (!separation) {
        // A boiling pattern is one part, whose progress is then all that there is to show.
        const until = Math.min(1, done + part.cells.length / cells.length)
        separation = yield* stage(separate(part.cells, rule, part.grid, GENERATIONS), done, until)
        const size = 4 * separation.footprint.length + separation.visits.length / 8
        separations.set(rule, shape, separation, size)
        visits += separation.allVisits
      }
      layout.place(part, separation)
    }
  }
  return layout.countCopies()
}

/** The islands. Those on a board's edge may be halves of an object, and so start as one part. */
function firstParts(cells: Cell[], grid?: Grid): Part[] {
  const parts: Part[] = []
  const rim: Cell[][] = []
  const isOnRim = (cell: Cell): boolean => isOnEdge(grid, cell[0], cell[1])
  for (const island of islandsOf(cells, 2)) {
    if (grid && island.some(isOnRim)) rim.push(island)
    else parts.push({ cells: island, grid: undefined })
  }
  if (rim.length > 0) parts.push({ cells: rim.flat().sort(inReadingOrder), grid })
  return parts
}

/** How far the whole would be run within `MAX_VISITS`, so that dividing it never changes an answer. */
function affordableGenerations(division: Division): number {
  let most = 0
  division.forEach((copies, { allVisits, visits }) => {
    most += copies * allVisits * Math.ceil(GENERATIONS / visits.length)
  })
  if (2 * most < MAX_VISITS) return GENERATIONS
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
