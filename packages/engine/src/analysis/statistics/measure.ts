import type { PatternData } from '../../pattern/pattern'
import { cellsOf, type Cell } from '../../pattern/tree'
import { stage, type Work } from '../../pattern/work'
import { ruleOf } from '../../rules/parseRule'
import { traitsOf } from '../../rules/traits'
import type { StepperFactory } from '../../steppers/stepper'
import { cellBounds } from '../cellBounds'
import type { Repetition } from '../findPeriod'
import type { Identity, Statistics } from '../identity'
import { phasesOf } from '../phases'
import { unwrapCells } from '../unwrap'
import { areAlike } from './areAlike'
import { changesBetween, Rotor } from './rotor'
import { ruleRange } from './ruleRange'

/** In one phase, and in all of them together. */
const MAX_POPULATION = 2 ** 16
const MAX_CELLS = 2 ** 22

/** Goes once round a cycle, cell by cell. It gives nothing for one that is too large. */
export function* measure(
  start: PatternData,
  { period, dx, dy }: Repetition,
  createStepper: StepperFactory,
): Work<Pick<Identity, 'statistics' | 'cellPeriods'>> {
  const rule = ruleOf(start, createStepper.families)
  const { isAlive } = traitsOf(rule)
  const inOnePiece = (cells: Cell[]): Cell[] => unwrapCells(cells, start.grid)
  const rotor = dx || dy ? undefined : new Rotor(period)
  const populations: number[] = []
  let [first, last]: Cell[][] = []
  let [time, seen, flips, width, height, mod] = [0, 0, 0, 0, 0, period]

  for (const phase of phasesOf(start, period + 1, createStepper)) {
    if (phase.population > MAX_POPULATION || (seen += phase.population) > MAX_CELLS) return {}
    const cells = [...cellsOf(phase)]
    populations.push(cells.filter((cell) => isAlive(cell[2])).length)
    const shape = inOnePiece(cells)
    const box = cellBounds(shape)
    width = Math.max(width, box.width)
    height = Math.max(height, box.height)
    first ??= cells
    for (const change of changesBetween(last ?? cells, cells)) {
      if (isAlive(change[2]) !== isAlive(change[3])) flips++
      rotor?.add(change, time)
    }
    if (time < mod && period % time === 0 && areAlike(inOnePiece(first), shape, rule, time))
      mod = time
    last = cells
    yield (0.5 * time++) / period
  }

  const statistics: Statistics = {
    minPopulation: Math.min(...populations),
    maxPopulation: Math.max(...populations),
    width,
    height,
    heat: flips / period,
    mod,
  }
  const rules = yield* stage(ruleRange(start, rule, period), 0.5, 1)
  if (!rotor) return { statistics: { ...statistics, ...rules } }
  const cellPeriods = rotor.periodsWith(first)
  const box = cellBounds(inOnePiece(cellPeriods))
  const whole = { width: box.width, height: box.height, ...volatilityOf(cellPeriods, period) }
  return { statistics: { ...statistics, ...whole, ...rules }, cellPeriods }
}

function volatilityOf(cellPeriods: Cell[], period: number): Partial<Statistics> {
  const rotor = cellPeriods.filter((cell) => cell[2] > 1)
  return {
    rotor: rotor.length,
    stator: cellPeriods.length - rotor.length,
    volatility: rotor.length / cellPeriods.length,
    strictVolatility: rotor.filter((cell) => cell[2] === period).length / cellPeriods.length,
  }
}
