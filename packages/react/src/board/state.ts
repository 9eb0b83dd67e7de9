import type { Inspection } from '@engine/analysis/inspect'
import type { Settlement } from '@engine/analysis/repeats'
import type { LifeError } from '@engine/errors'
import type { Grid, Topology } from '@engine/topology/grid'
import type { Pattern, PatternData } from '@engine/pattern/pattern'
import { containsCell, type Rect } from '@engine/topology/rect'
import { parseRule } from '@engine/rules/parseRule'
import { LIFE } from '@engine/rules/rule'
import type { Point } from '@engine/topology/wrap'
import type { Frame } from '../runner/runner'
import type { Camera } from '../view/camera'
import type { ColorMode, Palette, StopWhen } from './options'

/** What the pointer does. 'draw' toggles cells, or places the brush. Later releases may add tools. */
export type Tool = 'draw' | 'erase' | 'select' | 'pan'

/** A board's state at one moment. It never changes: each update is a new object. */
export interface BoardState {
  readonly generation: number
  /** How many cells are not 0. */
  readonly population: number
  /** The smallest rectangle that holds every cell, or null if there are none. */
  readonly bounds: Rect | null
  /** A visible cell's state. It is undefined out of view, or zoomed out past one pixel a cell. */
  readonly cellAt: (x: number, y: number) => number | undefined
  readonly running: boolean
  /** Generations a second. */
  readonly speed: number
  readonly stopWhen: StopWhen
  /** How the board settled, once that has been noticed. */
  readonly settled: Settlement | null
  /** The rule's canonical spelling, without a grid suffix. */
  readonly rule: string
  /** How many states the rule has. */
  readonly states: number
  readonly topology: Topology
  /** The finite board, or null on the infinite plane. */
  readonly grid: Grid | null
  /** Whether the grid takes its size from the element. */
  readonly fills: boolean
  /** What the loaded pattern says of itself. Show it as text, never as markup. */
  readonly about: Pick<Pattern, 'name' | 'author' | 'comments'>
  readonly cellSize: number
  readonly colorMode: ColorMode
  readonly palette: Palette
  readonly readOnly: boolean
  readonly camera: Camera
  readonly following: boolean
  /** The cell under the pointer or the keyboard's cursor. */
  readonly cursor: Point | null
  readonly tool: Tool
  /** The pattern that a click places, or null for the single cell. */
  readonly brush: Pattern | null
  readonly selection: Rect | null
  /** Whether a click inspects a cell, and edits nothing. */
  readonly inspecting: boolean
  readonly inspection: Inspection | null
  /** How far a long jump or a large load has come, from 0 to 1. */
  readonly progress: { readonly task: 'jump' | 'load'; readonly fraction: number } | null
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** The first and furthest generations of the run. Any change to the cells starts a new run. */
  readonly timeline: { readonly start: number; readonly end: number }
  /** What the last change dropped or guessed. */
  readonly warnings: readonly string[]
  /** The last failure that had no caller. The next change clears it. */
  readonly error: LifeError | null
}

/** The part of the state that a newly loaded pattern decides. */
export function describePattern(
  pattern: PatternData,
): Pick<BoardState, 'rule' | 'states' | 'topology' | 'grid' | 'about'> {
  const { name, author, comments, grid = null, rule = LIFE } = pattern
  const { states } = parseRule(rule).rule
  return {
    rule,
    states,
    topology: grid?.topology ?? 'infinite',
    grid,
    about: { name, author, comments },
  }
}

export function cellReader({ viewport, cells }: Frame): BoardState['cellAt'] {
  const { columns: width, rows: height, level } = viewport
  const shown = { ...viewport, width, height }
  return (x, y) =>
    level === 0 && containsCell(shown, x, y)
      ? cells[(y - shown.y) * width + (x - shown.x)]
      : undefined
}

/** Whether users may not change cells at the moment. */
export const isLocked = (state: BoardState): boolean => state.readOnly || state.inspecting
