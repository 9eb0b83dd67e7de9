import type { LifeWarning } from '../errors'
import type { Grid } from '../topology/grid'
import type { Point } from '../topology/wrap'

export const LIFE = 'B3/S23'

/** What it takes to run a rule, however slowly. */
export interface RuleBase {
  /** The canonical spelling, without a grid suffix. */
  readonly name: string
  /** From 2 to 256. Where every cell in range is 0, a cell stays 0, unless the rule needs a finite board. */
  readonly states: number
  /** How far a cell sees, across and down. */
  readonly range: number
  /** Whether odd and even generations are stepped differently, as under B0. */
  readonly alternates?: boolean
  /** The text of the .rule file that defines it, unless it is built in. Patterns carry it. */
  readonly file?: string
  /** The .rule file that Golly needs in order to run it, if it needs one. */
  forGolly?(): string
  readonly next: NextState
  /** The board that it runs on when this one is asked for, if it does not take every grid. */
  gridFor?(grid: Grid, refuse: Refuse, warnings?: LifeWarning[]): Grid
}

/** The state that follows `cells[at]`. Rows are `stride` apart, and all cells in range are there. */
export type NextState = (
  cells: Uint8Array,
  at: number,
  stride: number,
  /** A rule may use only the generation's parity, and only if it `alternates`. */
  generation: number,
  /** Where the cell is. A rule that uses this, as on triangles, needs a stepper of its own. */
  place?: Point,
) => number

/** What it takes to show and explain a rule. `traitsOf` gives them. */
export interface Traits {
  /** On hexagons, a cell's neighbours are those of the square grid but NE and SW. */
  readonly lattice: 'square' | 'hexagonal'
  /** The cells that one looks at, relative to itself. */
  readonly neighbours: readonly Point[]
  /** The turns and mirrorings that are known to change no outcome, the identity among them. */
  readonly symmetries: readonly Symmetry[]
  /** Whether ash can be split into objects with apgcodes. That takes two states and a range of 1. */
  readonly hasCensus: boolean
  stateName(state: number): string
  /** A state's customary colour, as #rrggbb. Without one, it is for the theme to say. */
  stateColor(state: number): string | undefined
  /** Whether a cell in this state counts as a live neighbour. */
  isAlive(state: number): boolean
  /** Why a cell with so many live neighbours goes from one state to the next. */
  fate(state: number, next: number, liveNeighbours: number): Fate
}

/** It takes x, y to ax + by, cx + dy. */
export type Symmetry = readonly [a: number, b: number, c: number, d: number]

/**
 * Why a cell will be what it will be. 'empty' stays dead, 'ageing' is a Generations cell on its way
 * out, and 'arrangement' is decided by which neighbours it has, and not by too few or too many.
 * Later releases may add reasons.
 */
export type Fate =
  'loneliness' | 'overcrowding' | 'survival' | 'birth' | 'empty' | 'ageing' | 'arrangement'

/** What a rule's name may need in order to be understood. */
export interface RuleOptions {
  /** The texts of Golly .rule files. Nothing is registered globally. */
  ruleFiles?: readonly string[]
  /** With `false`, a History or Super rule keeps only its live cells, with a warning. By default it keeps every state. */
  marks?: boolean
}

/** Takes a rule's text, without its spaces or grid suffix. */
export type RuleReader<Result> = (spelling: string, refuse: Refuse, options: RuleOptions) => Result

/** Throws a LifeError that goes `The rule "…" ${cause}.` */
export type Refuse = (cause: string, code?: 'bad-rule' | 'unsupported-rule' | 'limit') => never
