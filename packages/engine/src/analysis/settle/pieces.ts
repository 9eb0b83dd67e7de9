import { treeOf } from '../../pattern/cellWriter'
import { sameCells } from '../../pattern/compare'
import { translate } from '../../pattern/move'
import { cellsOf, type Cell, type CellTree } from '../../pattern/tree'
import type { Simulation } from '../../steppers/simulation'
import type { Rect } from '../../topology/rect'
import type { Tube } from '../../topology/grid'
import { asIsland, cellsOfIsland, type Island } from '../ash/findIslands'
import { inReadingOrder, islandsOf } from '../islands'
import { ShapeMemo } from '../shapeMemo'
import { trackOf, type Motion, type Track } from './encounters'
import { using, type Lab } from './lab'

/** A motion that has its first phase at x, y, in the present generation. */
export interface Piece extends Omit<Motion, 'hull'> {
  readonly x: number
  readonly y: number
  readonly track: Track
}

/** How hard to try. */
export interface Effort {
  readonly longestPeriod: number
  /** Nothing that is part of the pattern ever has more cells. */
  readonly mostCells: number
  /** How wide a gap a ship may have in it, in ranges of the rule. The widest comes first. */
  readonly gaps: readonly number[]
}

/** A piece that stays in place is listed only if its phases have no more cells than this in all. */
const MOST_LISTED = 2 ** 12

const motions = new ShapeMemo<Motion | null>()

export const isShip = ({ dx, dy }: Piece): boolean => dx !== 0 || dy !== 0

/** The least multiple of their periods. */
export function periodOf(pieces: readonly Piece[]): number {
  return pieces.reduce((period, { phases }) => {
    let multiple = period
    while (multiple % phases.length !== 0) multiple += period
    return multiple
  }, 1)
}

/** A piece's cells so many generations from now, or ago. */
export function cellsOfPiece({ phases, dx, dy, x, y }: Piece, time: number): Cell[] {
  const laps = Math.floor(time / phases.length)
  const left = x + laps * dx
  const top = y + laps * dy
  return phases[time - laps * phases.length].map((cell) => [left + cell[0], top + cell[1], cell[2]])
}

/** The islands that would be spaceships on their own. */
export function findShips(lab: Lab, effort: Effort): Piece[] {
  const ships: Piece[] = []
  let parts = [[...cellsOf(lab.present.tree)]]
  for (const gap of effort.gaps) {
    const unknown: Cell[][] = []
    for (const part of parts) {
      for (const island of split(part, gap * lab.rule.range, lab.tube)) {
        const isAsBefore = island.length === part.length && gap !== effort.gaps[0]
        const piece = isAsBefore ? undefined : asPiece(asIsland(island), lab, effort)
        if (piece && isShip(piece)) ships.push(piece)
        else if (piece === undefined) unknown.push(island)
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

/** Undefined if the island does not repeat on its own, and null if it does so in place but is too large to list. */
export function asPiece(island: Island, lab: Lab, effort: Effort): Piece | null | undefined {
  const { rule, present } = lab
  const { x, y, shape } = island
  // Under some rules, what a shape does depends on the parity of its place or of the generation.
  const parities = rule.family === 'life' ? '' : `${(x ^ y) & 1}${present.generation % 2}`
  const key = lab.tube ? undefined : shape.key?.concat(parities)
  let motion = motions.get(rule, key)
  if (motion === undefined) {
    const tree = treeOf(cellsOfIsland(island))
    motion = using(lab.run(tree), (run) => findMotion(run, tree, island, lab, effort))
    if (motion === undefined) return undefined
    // The key stands for the first phase.
    motions.set(rule, key, motion, motion?.phases.slice(1).flat().length)
  }
  if (!motion) return null
  const { phases, dx, dy } = motion
  return { phases, dx, dy, x, y, track: trackOf(motion, island, lab.tube) }
}

function findMotion(
  run: Simulation,
  tree: CellTree,
  island: Island,
  { rule, tube }: Lab,
  { longestPeriod, mostCells }: Effort,
): Motion | null | undefined {
  const { stepper } = run
  const bookmark = stepper.bookmark()
  const from = tree.bounds as Rect
  for (let period = 1; period <= longestPeriod; period++) {
    run.advance(1)
    const population = stepper.population()
    if (population === 0 || population > mostCells) return undefined
    if (population !== tree.population || (rule.alternates && period % 2)) continue
    if (bookmark.matches())
      return period * population > MOST_LISTED ? null : record(run, island, period, 0, 0)
    const to = stepper.bounds() as Rect
    const [dx, dy] = [to.x - from.x, to.y - from.y]
    if (!(dx || dy) || to.width !== from.width || to.height !== from.height) continue
    // A shift across a tube, or from one kind of triangle to the other, is to different surroundings.
    if ((tube && (tube.columns ? dx : dy)) || (rule.family === 'larger' && (dx + dy) % 2)) continue
    if (!sameCells(translate(tree, dx, dy), stepper.snapshot())) continue
    return record(run, island, period, dx, dy)
  }
  return undefined
}

/** Lists the phases of a run that has gone one period from an island. */
function record(run: Simulation, from: Island, period: number, dx: number, dy: number): Motion {
  const phases = [from.shape.cells]
  while (phases.length < period) {
    run.advance(1)
    const cells = [...cellsOf(run.stepper.snapshot())]
    phases.push(cells.map(([x, y, state]) => [x - dx - from.x, y - dy - from.y, state]))
  }
  return { phases, dx, dy, hull: hullOf(phases, dx / period, dy / period) }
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
