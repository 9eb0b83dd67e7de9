import type { Inspection, Settlement } from '@engine/analysis'
import type { LifeError, LifeWarning } from '@engine/errors'
import type { Pattern } from '@engine/pattern'
import type { Grid, Lattice, LatticeName, Point, Rect, Topology, Tube } from '@engine/topology'
import type { ColorMode, DrawingSymmetry, Palette, StopWhen } from '../options/options'

/** Where the view looks. */
export interface Camera {
  /** Where the middle of the view is, in cells to the right. The middle of cell 0 is 0.5. */
  readonly x: number
  /** Where the middle of the view is, in cells downward. */
  readonly y: number
  /** CSS pixels a cell. */
  readonly zoom: number
}

/** What the pointer does. 'draw' toggles cells, or places the brush. Later releases may add tools. */
export type Tool = 'draw' | 'erase' | 'select' | 'pan' | 'line' | 'box' | 'fill'

/** The two ends of a line, or opposite corners of a box. */
export interface Span {
  /** The cell where it was begun. */
  readonly from: Point
  /** The cell that it reaches now. */
  readonly to: Point
}

/** One of a rule's states. */
export interface StateInfo {
  /** What the rule calls it. */
  readonly name: string
  /** Its customary colour, as #rrggbb. Without one, it is for the theme to say. */
  readonly color?: string
  /** Whether it counts as a live neighbour. */
  readonly alive: boolean
}

/** A board's state at one moment. It never changes: each update is a new object. */
export interface BoardState {
  /**
   * Counts the changes to the cells, rule and grid. A move in time is one only if it goes back to
   * before the board grew. Within a revision a generation is always the same cells, so key what you
   * derive from a run on it.
   */
  readonly revision: number
  /** The cells that the run follows from. It is the same object whenever the board is in this run. */
  readonly runStart: Pattern
  /** The generation on show. */
  readonly generation: number
  /** How many cells are not 0. */
  readonly population: number
  /** The smallest rectangle that holds every cell, or null if there are none. */
  readonly bounds: Rect | null
  /** A visible cell's state. It is undefined out of view, or zoomed out past one pixel a cell. */
  readonly cellAt: (x: number, y: number) => number | undefined
  /** Whether the board is running. */
  readonly running: boolean
  /** Generations a second. */
  readonly speed: number
  /** When the run stops by itself. */
  readonly stopWhen: StopWhen
  /** How the board settled, once that has been noticed. */
  readonly settled: Settlement | null
  /** The rule's canonical spelling, without a grid suffix. */
  readonly rule: string
  /** How many states the rule has. */
  readonly states: number
  /** Each of those states. It is null for Life's family, where 0 is dead, 1 alive, and the rest dying. */
  readonly stateInfo: readonly StateInfo[] | null
  /** The shape of the cells, which the rule decides. */
  readonly lattice: LatticeName
  /** @internal The lattice itself. */
  readonly geometry: Lattice
  /** How the board's edges join, or 'infinite' if it has none. */
  readonly topology: Topology
  /** The finite board, or null on the infinite plane. */
  readonly grid: Grid | null
  /** The board, if it is endless along one axis. There is then no grid. */
  readonly tube: Tube | null
  /** Whether the grid takes its size from the element. */
  readonly fills: boolean
  /** What the loaded pattern says of itself. Show it as text, never as markup. */
  readonly about: Pick<Pattern, 'name' | 'author' | 'comments'>
  /** The cell size that was last asked for, in pixels. `camera.zoom` is the size on show. */
  readonly cellSize: number
  /** How cells are coloured. */
  readonly colorMode: ColorMode
  /** The default colours. */
  readonly palette: Palette
  /** Whether users are stopped from changing cells. */
  readonly readOnly: boolean
  /** Whether users are kept from panning and zooming. */
  readonly lockView: boolean
  /** Where the view looks, and how closely. */
  readonly camera: Camera
  /** Whether the camera keeps the pattern in view as it moves. */
  readonly following: boolean
  /** The cell under the pointer or the keyboard's cursor. */
  readonly cursor: Point | null
  /** What the pointer does. */
  readonly tool: Tool
  /** The line or box that is being drawn, or null if there is none. */
  readonly span: Span | null
  /** How drawing is repeated about the centre. */
  readonly symmetry: DrawingSymmetry
  /** The state that drawing gives a cell. */
  readonly drawState: number
  /** The pattern that a click places, or null for the single cell. */
  readonly brush: Pattern | null
  /** How far the brush's corner lands from the cell that is clicked. It is 0, 0 until `advance` moves it. */
  readonly brushOffset: Point
  /** Whether the brush was pasted, and so merges with live cells. Any other flips them. */
  readonly pasting: boolean
  /** The selected cells, or null if there is no selection. */
  readonly selection: Rect | null
  /** Whether a click inspects a cell, and edits nothing. */
  readonly inspecting: boolean
  /** The inspected cell's neighbours and fate, or null if no cell is being inspected. */
  readonly inspection: Inspection | null
  /** How far a long task has come, from 0 to 1. Later releases may add tasks. */
  readonly progress: {
    readonly task: 'jump' | 'load' | 'edit' | 'copy' | 'identify' | 'census'
    readonly fraction: number
  } | null
  /** Whether there is a step to undo. */
  readonly canUndo: boolean
  /** Whether there is an undone step to make again. */
  readonly canRedo: boolean
  /** The first and furthest generations of the run. Any change to the cells starts a new run. */
  readonly timeline: { readonly start: number; readonly end: number }
  /** What the last change dropped or guessed. */
  readonly warnings: readonly string[]
  /** The same with their codes. */
  readonly codedWarnings: readonly LifeWarning[]
  /** The last failure that had no caller. It goes at the next change, or once what failed succeeds. */
  readonly error: LifeError | null
}

export type TaskName = NonNullable<BoardState['progress']>['task']

/** The part of the state that the document decides. */
export type Description = Pick<
  BoardState,
  | 'runStart'
  | 'rule'
  | 'states'
  | 'stateInfo'
  | 'lattice'
  | 'geometry'
  | 'topology'
  | 'grid'
  | 'tube'
  | 'fills'
  | 'about'
>
