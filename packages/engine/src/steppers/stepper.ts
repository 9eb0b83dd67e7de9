import type { AnyGrid } from '../topology/grid'
import type { Rect } from '../topology/rect'
import type { CellTree } from '../pattern/tree'
import type { Viewport } from '../pattern/sample'
import type { LifeRule } from '../rules/life/lifeRule'
import type { Rule, RuleContext } from '../rules/rule'

export type { Viewport }

/** How generations are computed. It changes speed, and never a result. */
export type Algorithm = 'auto' | 'direct' | 'hashlife'

/** What a stepper is made for. Without a grid, it is the infinite plane. */
export interface StepperSetup<R extends Rule = LifeRule> {
  rule: R
  grid?: AnyGrid
  /** The generation of the starting cells, whose parity an alternating rule needs. The default is 0. */
  generation?: number
  algorithm: Algorithm
  /** In bytes. */
  memoryLimit: number
}

/** Cells that a stepper had. An edit or a restore makes it void, and so may a step that reorganises them. */
export interface Bookmark {
  /** Whether the stepper has exactly those cells now. It is very cheap while the answer is no. */
  matches(): boolean
}

/** What every algorithm provides. Callers have checked the arguments. */
export interface Stepper {
  population(): number
  bounds(): Rect | null
  get(x: number, y: number): number
  set(x: number, y: number, state: number): void
  /**
   * Does some of the generations, and returns how many. It returns soon after `performance.now()`
   * passes the deadline, perhaps with 0, and repeated calls always get there. If it throws (past the
   * memory budget or the coordinate limit), this call has changed no cell: a call that gets part of
   * the way returns that part, and leaves the refusal to the next. `ahead` is how far
   * the caller means to go in all, if that is further.
   */
  step(generations: number, deadline: number, ahead?: number): number
  /**
   * Fills `out` with one byte a block, row by row. At level 0 that is the cell's state. Above, it is
   * the share of cells that are not 0, scaled to 255 and rounded up, so that a lone glider shows.
   */
  sample(viewport: Viewport, out: Uint8Array): void
  snapshot(): CellTree
  /** Replaces every cell. After a refusal, callers discard the stepper. */
  restore(cells: CellTree): void
  /** Remembers the present cells. */
  bookmark(): Bookmark
  /** Whether, at the moment, one long step costs far less than many short ones, and a bookmark nothing. */
  readonly leaps?: boolean
  dispose(): void
}

export interface StepperFactory<R extends Rule = LifeRule> {
  (setup: StepperSetup<R>): Stepper
  /** Reads the rules that it steps, if those go beyond Life's family. Then it steps tubes too. */
  readonly families?: RuleContext['families']
}
