import { wrapPattern } from '@engine/formats'
import { sameCells, type Pattern, type PatternData } from '@engine/pattern'
import { latticeOf, LIFE, ruleOf, type RuleContext } from '@engine/rules'
import { gridViews } from '@engine/topology'
import type { Description } from '../store/state'
import { stateInfoOf } from './stateInfo'

/** What a board holds, as one immutable value. Each of its generations follows from this alone. */
export interface Document {
  /** The cells that the run starts from, with their rule, grid, generation and name. */
  readonly start: PatternData
  /** Who chose the grid. Only one that came with a pattern gives way to the next pattern's. */
  readonly gridFrom: 'pattern' | 'caller' | 'element'
  /** Pixels a cell, where that decided how many fit in the element. */
  readonly cellSize?: number
  /** The last rule that the host or the user chose. A loaded pattern that names none runs under it. */
  readonly chosenRule?: Pick<PatternData, 'rule' | 'ruleFile'>
  /** Whether the start is random cells that nobody has edited. */
  readonly isSoup?: boolean
  /** It is set if the start's script was placed just now, and names what had to be guessed. */
  readonly scriptGuesses?: string[]
  /** The starting cells as they were, if another grid or rule moved them or cut some off. */
  readonly uncut?: PatternData
  /** If a change cut into a run: earlier cells, which are replayed to find each cell's age. */
  readonly past?: PatternData[]
  /** The document from before the grid grew. It holds this run's earlier generations. */
  readonly earlier?: Document
}

/** The cells that the run began with, before any growing. */
export const firstCells = ({ start, earlier }: Document): PatternData =>
  earlier ? firstCells(earlier) : start

export const firstGeneration = (document: Document): number => firstCells(document).generation

/** A new run on the same board. */
export const withStart = (
  { gridFrom, cellSize, chosenRule }: Document,
  start: PatternData,
): Document => ({ start, gridFrom, cellSize, chosenRule })

export const samePattern = (
  { tree: a, ...infoA }: PatternData,
  { tree: b, ...infoB }: PatternData,
): boolean => JSON.stringify(infoA) === JSON.stringify(infoB) && sameCells(a, b)

/** The state promises the same `runStart` object whenever the board is in the same run. */
const runStarts = new WeakMap<PatternData, Pattern>()

export function describe(
  { start, gridFrom }: Document,
  families?: RuleContext['families'],
): Description {
  const { name, author, comments, rule: spelling = LIFE } = start
  const { grid = null, tube = null } = gridViews(start.grid)
  const rule = ruleOf(start, families)
  const geometry = latticeOf(rule)
  const runStart = runStarts.get(start) ?? wrapPattern(start)
  runStarts.set(start, runStart)
  return {
    runStart,
    rule: spelling,
    states: rule.states,
    stateInfo: rule.family === 'life' ? null : stateInfoOf(rule),
    lattice: geometry.name,
    geometry,
    topology: grid?.topology ?? 'infinite',
    grid,
    tube,
    fills: gridFrom === 'element',
    about: { name, author, comments },
  }
}
