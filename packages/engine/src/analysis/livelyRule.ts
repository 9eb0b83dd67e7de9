import { patternData } from '../pattern/pattern'
import { overlay } from '../pattern/overlay'
import { randomWords, soupTree } from '../pattern/soup'
import type { CellTree } from '../pattern/tree'
import type { Work } from '../pattern/work'
import { createDirectStepper } from '../steppers/createDirectStepper'
import { Simulation } from '../steppers/simulation'
import { using } from './settle/lab'

const SIDE = 96
/** The chance that each count of neighbours, from 0, is picked. B0 and B1 fill all of space. */
const BIRTH_CHANCES = [0, 0, 0.15, 0.8, 0.3, 0.4, 0.5, 0.5, 0.5]
const SURVIVAL_CHANCES = [0.3, 0.3, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]
const STATES = [2, 2, 2, 2, 3, 4, 5]
/** Nearly all that has come to rest repeats after this many generations. */
const LAP = 12
/** A soup still stirs when it is young, and has calmed when it is old. Each is the share of cells that a lap changes. */
const YOUNG = { generation: 100, least: 0.03 }
const OLD = { generation: 400, most: 0.12 }
/** A soup that ends up covering more of the board than this has only flooded it. */
const FULLEST = 0.75

/** Draws rules at random until one's soups neither die at once nor boil. One seed gives one rule. */
export function* livelyRule(seed: number): Work<string> {
  const nextWord = randomWords(seed)
  const random = (): number => (nextWord() >>> 0) / 2 ** 32
  const counts = (chances: number[]): string =>
    chances.map((chance, count) => (random() < chance ? count : '')).join('')
  for (;;) {
    const states = STATES[Math.floor(random() * STATES.length)]
    const rule = `B${counts(BIRTH_CHANCES)}/S${counts(SURVIVAL_CHANCES)}/${states}`
    if ([0.5, 0.35].every((density) => isLively(rule, density, nextWord() >>> 0))) return rule
    yield 0
  }
}

function isLively(rule: string, density: number, seed: number): boolean {
  const soup = soupTree({ x: 0, y: 0, width: SIDE, height: SIDE }, { density, seed })
  const grid = { topology: 'torus', columns: SIDE, rows: SIDE } as const
  return using(new Simulation(patternData(soup, { rule, grid }), createDirectStepper), (run) => {
    function cellsAt(generation: number): CellTree {
      run.advance(generation - run.generation)
      return run.stepper.snapshot()
    }
    const changedShare = (from: number, generations: number): number =>
      overlay(cellsAt(from), cellsAt(from + generations), 'flip').population / SIDE ** 2
    return (
      changedShare(YOUNG.generation, LAP) >= YOUNG.least &&
      changedShare(OLD.generation, LAP) <= OLD.most &&
      // A board that flickers all over may still come back after a lap.
      changedShare(OLD.generation + LAP, 1) <= OLD.most &&
      run.stepper.population() <= FULLEST * SIDE ** 2
    )
  })
}
