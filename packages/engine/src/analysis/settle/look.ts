import type { Simulation } from '../../steppers/simulation'
import { finite } from '../../topology/grid'
import { findIslands } from '../ash/findIslands'
import { Ash } from './ash'
import { using, type Lab } from './lab'
import { asPiece, cellsOfPiece, findShips, isShip, type Effort, type Piece } from './pieces'

/** Nearly all ash repeats after this many generations. */
export const COMMON_PERIOD = 60
/** This holds only where the board is endless. */
const LONGEST_PERIOD = 10_000
/** In no phase does ash have so many times the cells of another, with some to spare for what is small. */
const [MOST_SWELLING, SPARE_CELLS] = [8, 2 ** 16]
/** In units of one live cell stepped once. Counting work, not time, keeps the answer repeatable. */
const WORK_BUDGET = 2 ** 27
/** Any more are sooner run together than compared with each other. */
const MOST_PIECES = 512
const GAPS = [Infinity, 32, 8, 2]

export type LabOf = (run: Simulation) => Lab

/** Recognises what soups leave, in little time. */
export function glance(run: Simulation, labOf: LabOf): Ash | undefined {
  const effort = { longestPeriod: COMMON_PERIOD, mostCells: Infinity, gaps: [2] }
  const lab = labOf(run)
  const pieces = finite(run.grid) ? [] : commonPieces(lab, { ...effort, longestPeriod: 6 })
  return Ash.prove(lab, pieces, effort)
}

/** Every island, if each repeats on its own, which spares running them together. Otherwise just the ships. */
function commonPieces(lab: Lab, effort: Effort): Piece[] {
  if (lab.tube) return findShips(lab, effort)
  const islands = findIslands(lab.present.tree, 2 * lab.rule.range)
  const pieces = islands.map((island) => asPiece(island, lab, effort)).filter((piece) => !!piece)
  const isAll = pieces.length === islands.length && pieces.length <= MOST_PIECES
  return isAll ? pieces : pieces.filter(isShip)
}

/** Recognises any ash with periods up to `longest`. It may advance the run by twice that. */
export function examine(run: Simulation, longest: number, labOf: LabOf): Ash | undefined {
  if (finite(run.grid))
    return Ash.prove(labOf(run), [], { longestPeriod: longest, mostCells: 0, gaps: [] })
  const affordable = Math.max(2 * COMMON_PERIOD, WORK_BUDGET / 2 / run.stepper.population())
  const longestPeriod = Math.floor(Math.min(longest, LONGEST_PERIOD, affordable))
  // This turns away chaos, guns and puffers, whose islands would take long to try.
  const populations: number[] = []
  const exploded = MOST_SWELLING * run.stepper.population() + SPARE_CELLS
  while (populations.length < 2 * longestPeriod) {
    run.advance(1)
    const population = run.stepper.population()
    if (population > exploded) return undefined
    populations.push(population)
  }
  if (!isPeriodic(populations)) return undefined

  const lab = labOf(run)
  const effort: Effort = { longestPeriod, mostCells: Math.max(...populations), gaps: GAPS }
  const ships = findShips(lab, effort)
  const ash = Ash.prove(lab, ships, effort)
  if (ash || ships.length === 0) return ash
  // The gliders in a loop, or on their way from a gun to an eater, are part of what repeats.
  const leaving = stillFlying(ships, lab, 2 * longestPeriod)
  return leaving.length < ships.length ? Ash.prove(lab, leaving, effort) : undefined
}

function isPeriodic(series: number[]): boolean {
  for (let period = 1; 2 * period <= series.length; period++) {
    let index = series.length - 1
    while (index >= period && series[index] === series[index - period]) index--
    if (index < period) return true
  }
  return false
}

function stillFlying(ships: Piece[], lab: Lab, time: number): Piece[] {
  return using(lab.run(lab.present.tree), (run) => {
    run.advance(time)
    return ships.filter((ship) =>
      cellsOfPiece(ship, time).every(([x, y, state]) => run.stepper.get(x, y) === state),
    )
  })
}
