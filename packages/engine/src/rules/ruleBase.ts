import type { LifeWarning } from '../errors'
import type { CellTree } from '../pattern/tree'
import type { AnyGrid } from '../topology/grid'
import type { Lattice, LatticeName } from '../topology/lattices/lattice'
import type { Rect } from '../topology/rect'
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
  /** Whether odd and even generations are stepped differently, as under B0 or in Margolus blocks. */
  readonly alternates?: boolean
  /** Whether empty space comes alive as it is spelt, so that its cells are those that differ from the background. */
  readonly hasB0?: boolean
  /**
   * Whether moving a pattern so far changes no outcome. Only a rule that depends on a cell's place has it.
   *
   * - On triangles, dx + dy must be even. A cell points down where x + y is even, and up where it is odd.
   * - Under Margolus, both must be even. A block's top-left cell has even x and y in an even
   *   generation, and odd x and y in an odd one.
   * - Under an odd Wolfram rule below 128, dy must be even. The background is alive in odd rows.
   */
  readonly allowsShift?: (dx: number, dy: number) => boolean
  /** The text of the .rule file that defines it, unless it is built in. Patterns carry it. */
  readonly file?: string
  /** The .rule file that Golly needs in order to run it, if it needs one. */
  forGolly?(): string
  readonly next: NextState
  /** Its lattice, if it is of a further family. Ask `latticeOf`. */
  readonly geometry?: Lattice
  /** How its RLE files differ from a board, if only LifeViewer has the rule and they do. */
  readonly viewerFile?: ViewerFile
  /** The board that it runs on when this one is asked for, if it does not take every grid. */
  readonly gridFor?: (grid: AnyGrid, refuse: Refuse, warnings?: LifeWarning[]) => AnyGrid
}

/** A file whose cells have been read. */
export interface ReadFile {
  tree?: CellTree
  /** Its corner. */
  readonly frame?: Point
  /** What its script counts from, and the size of its data. */
  written?: Rect
  readonly generation: number
  readonly grid?: AnyGrid
  setRule(text: string): void
}

/** Both take and give cells in a file's coordinates, and name the rule that they then run under. */
export interface ViewerFile {
  read(file: ReadFile): void
  /** The file's corner must be an even distance from `home`, across and down. */
  write(
    tree: CellTree,
    generation: number,
    grid?: AnyGrid,
  ): { tree: CellTree; rule: string; home?: Point }
}

/** The state that follows `cells[at]`. Rows are `stride` apart, and all cells in range are there. */
export type NextState = (
  cells: Uint8Array,
  at: number,
  stride: number,
  /** A rule may use only the generation's parity, and only if it `alternates`. */
  generation: number,
  /** Where the cell is. A rule may use only the parities of x and y, and only if it has `allowsShift`. */
  place?: Point,
) => number

/** What it takes to show and explain a rule. `traitsOf` gives them. */
export interface Traits {
  /** On hexagons, a cell's neighbours are those of the square grid but NE and SW. */
  readonly lattice: LatticeName
  /** The cells that one looks at, relative to itself, in any place and generation. */
  readonly neighbours: readonly Point[]
  /** Those of them that one cell looks at, where that depends on its place. Call it through `neighboursAt`. */
  readonly neighboursAt?: (place: Point, generation: number) => readonly Point[]
  /** The turns and mirrorings that are known to change no outcome, the identity among them. */
  readonly symmetries: readonly Symmetry[]
  /**
   * The point that the symmetries must leave in place, if the rule has `allowsShift`. On triangles it
   * is 0, ½, so y goes to 1 - y. Under Margolus it is ½, ½, the middle of a block.
   */
  readonly pivot?: Point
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
export type Refuse = (
  cause: string,
  code?: 'bad-rule' | 'unsupported-rule' | 'unsupported-grid' | 'limit',
) => never
