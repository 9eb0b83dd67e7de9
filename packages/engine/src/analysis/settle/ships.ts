import { treeOf } from '../../pattern/cellWriter'
import { sameCells } from '../../pattern/compare'
import { translate } from '../../pattern/move'
import { cellsOf, type Cell, type CellTree } from '../../pattern/tree'
import type { Simulation } from '../../steppers/simulation'
import type { Rect } from '../../topology/rect'
import type { Tube } from '../../topology/grid'
import { inReadingOrder, islandsOf } from '../islands'
import { shapeKey, ShapeMemo } from '../shapeMemo'
import { using, type Lab } from './lab'

/** How a spaceship flies. Its cells are counted from the first cell of its first phase. */
interface Flight {
  readonly phases: readonly Cell[][]
  /** How far it moves in one period. */
  readonly dx: number
  readonly dy: number
  /** Moving evenly with the ship, this holds it in every phase. */
  readonly hull: Rect
}

/** A flight that has its first phase at x, y, in the present generation. */
export interface Ship extends Flight {
  readonly x: number
  readonly y: number
}

/** How hard to try. */
export interface Effort {
  readonly longestPeriod: number
  /** Nothing that is part of the pattern ever has more cells. */
  readonly mostCells: number
  /** How wide a gap a ship may have in it, in ranges of the rule. The widest comes first. */
  readonly gaps: readonly number[]
}

/** Null is for a shape that stays where it is. */
const flights = new ShapeMemo<Flight | null>()

/** A ship's cells so many generations from now, or ago. */
export function cellsOfShip({ phases, dx, dy, x, y }: Ship, time: number): Cell[] {
  const laps = Math.floor(time / phases.length)
  const left = x + laps * dx
  const top = y + laps * dy
  return phases[time - laps * phases.length].map((cell) => [left + cell[0], top + cell[1], cell[2]])
}

/** The islands that would be spaceships on their own. */
export function findShips(lab: Lab, effort: Effort): Ship[] {
  const ships: Ship[] = []
  let parts = [[...cellsOf(lab.present.tree)]]
  for (const gap of effort.gaps) {
    const unknown: Cell[][] = []
    for (const part of parts) {
      for (const island of split(part, gap * lab.rule.range, lab.tube)) {
        const isAsBefore = island.length === part.length && gap !== effort.gaps[0]
        const ship = isAsBefore ? undefined : asShip(island, lab, effort)
        if (ship) ships.push(ship)
        else if (ship === undefined) unknown.push(island)
      }
    }
    parts = unknown
  }
  return ships
}

/** In a tube, all that is abreast is one island, so that nothing is cut by a seam. */
function split(cells: Cell[], reach: number, tube?: Tube): Cell[][] {
  if (reach === Infinity) return cells.length > 0 ? [cells] : []
  if (!tube) return islandsOf(cells, reach)
  const axis = tube.columns ? 1 : 0
  const islands: Cell[][] = []
  cells
    .toSorted((a, b) => a[axis] - b[axis])
    .forEach((cell, index, all) => {
      if (index === 0 || cell[axis] - all[index - 1][axis] > reach) islands.push([])
      islands[islands.length - 1].push(cell)
    })
  return islands.map((island) => island.sort(inReadingOrder))
}

/** Null if the cells repeat in place, and undefined if they do not repeat. They are in reading order. */
export function asShip(cells: Cell[], lab: Lab, effort: Effort): Ship | null | undefined {
  const { rule, present } = lab
  const x = cells[0][0]
  const y = cells[0][1]
  // Under some rules, what a shape does depends on the parity of its place or of the generation.
  const parities = rule.family === 'life' ? '' : `${(x ^ y) & 1}${present.generation % 2}`
  const shape = lab.tube ? undefined : shapeKey(cells)?.concat(parities)
  let flight = flights.get(rule, shape)
  if (flight === undefined) {
    const tree = treeOf(cells)
    flight = using(lab.run(tree), (run) => findFlight(run, tree, cells[0], lab, effort))
    if (flight === undefined) return undefined
    flights.set(rule, shape, flight, flight?.phases.flat().length)
  }
  return flight && { phases: flight.phases, dx: flight.dx, dy: flight.dy, hull: flight.hull, x, y }
}

function findFlight(
  run: Simulation,
  tree: CellTree,
  origin: Cell,
  { rule, tube }: Lab,
  { longestPeriod, mostCells }: Effort,
): Flight | null | undefined {
  const { stepper } = run
  const bookmark = stepper.bookmark()
  const from = tree.bounds as Rect
  for (let period = 1; period <= longestPeriod; period++) {
    run.advance(1)
    const population = stepper.population()
    if (population === 0 || population > mostCells) return undefined
    if (population !== tree.population || (rule.alternates && period % 2)) continue
    if (bookmark.matches()) return null
    const to = stepper.bounds() as Rect
    const [dx, dy] = [to.x - from.x, to.y - from.y]
    if (!(dx || dy) || to.width !== from.width || to.height !== from.height) continue
    // A shift across a tube, or from one kind of triangle to the other, is to different surroundings.
    if ((tube && (tube.columns ? dx : dy)) || (rule.family === 'larger' && (dx + dy) % 2)) continue
    if (!sameCells(translate(tree, dx, dy), stepper.snapshot())) continue
    const phases = Array.from({ length: period }, () => {
      const cells = [...cellsOf(stepper.snapshot())]
      run.advance(1)
      return cells.map(([x, y, state]): Cell => [x - dx - origin[0], y - dy - origin[1], state])
    })
    return { phases, dx, dy, hull: hullOf(phases, dx / period, dy / period) }
  }
  return undefined
}

function hullOf(phases: Cell[][], speedX: number, speedY: number): Rect {
  let [left, top, right, bottom] = [0, 0, 0, 0]
  phases.forEach((cells, time) => {
    for (const [x, y] of cells) {
      left = Math.min(left, Math.floor(x - speedX * time))
      top = Math.min(top, Math.floor(y - speedY * time))
      right = Math.max(right, Math.ceil(x - speedX * time))
      bottom = Math.max(bottom, Math.ceil(y - speedY * time))
    }
  })
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}
