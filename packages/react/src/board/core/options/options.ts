import type { Settlement } from '@engine/analysis'
import type { LifeError } from '@engine/errors'
import type { Cell, Pattern, SoupOptions } from '@engine/pattern'
import type { RuleOptions, WorldOptions } from '@engine/rules'
import type { TuningOptions } from '@engine/steppers'
import type { Rect } from '@engine/topology'

/**
 * 'mono' is two colours, 'age' colours cells by age, and 'change' shows births and deaths. On a
 * heavy pattern, colours may come a moment after the cells. A cell whose past is unknown counts as
 * old: one that scrolls into a running view, was loaded at a later generation, or lies behind about
 * 1 MiB of recent edits.
 */
export type ColorMode = 'mono' | 'age' | 'change'

/** The default colours. CSS variables override either set. */
export type Palette = 'default' | 'colorblind'

/**
 * How drawing is repeated about the centre. 'mirror-x' swaps left and right, and 'mirror-y' top and
 * bottom. Hexagons have no quarter turn, so there 'rotate-4' repeats as 'rotate-2' does.
 */
export type DrawingSymmetry =
  'none' | 'mirror-x' | 'mirror-y' | 'mirror-both' | 'rotate-2' | 'rotate-4'

/** When a run stops by itself. 'still' includes dying out, and 'periodic' includes both. */
export type StopWhen = 'never' | 'still' | 'periodic'

/**
 * Why the cells, rule or grid changed. Later releases may add causes.
 *
 * - 'cells': some cells were drawn, erased or moved.
 * - 'load', 'clear', 'randomize': all of them were replaced. A new `pattern` option is a 'load'.
 * - 'rule', 'grid': the cells stayed, under another rule or on another grid.
 * - 'undo', 'redo': a change was taken back, or made again.
 * - 'setup', 'resize': nobody asked. The board made its starting cells, or grew with its element, or
 *   carried a generation from before that onto its present grid.
 */
export type EditCause =
  'cells' | 'load' | 'clear' | 'randomize' | 'rule' | 'grid' | 'undo' | 'redo' | 'setup' | 'resize'

/** Cells as plain JSON. Each is `[x, y]` for a live cell, or `[x, y, state]`. */
export type CellList = readonly (readonly number[])[]

/** A click, a tap or a press of the space bar on a cell. */
export interface CellClick {
  /** The cell's column. */
  x: number
  /** The cell's row. */
  y: number
  /** The cell's state before the click: 0 if it is dead. */
  state: number
  /** Keeps the board from doing what it would with the click, such as toggling the cell. */
  preventDefault(): void
}

/** Pixels at each side of the view. */
export type Padding = Partial<Record<'top' | 'right' | 'bottom' | 'left', number>>

/**
 * A board's settings. In React, `cells`, `running`, `speed`, `rule` and `generation` are controlled
 * values, which change only when the parent changes them. For `createBoard` they are where the board
 * starts, and commands can change them.
 */
export interface BoardOptions extends WorldOptions, RuleOptions, TuningOptions {
  /** The starting cells, as text in any format or a Pattern. New content reloads the board, unless the board holds just that already. */
  pattern?: Pattern | string
  /** Starts with random cells, if there is no `pattern`. They are made in the browser. */
  soup?: boolean | SoupOptions
  /**
   * The cells that the run starts from, in the board's own coordinates: up to 2^20 of them. They take the
   * place of a soup, or of a pattern's cells. The pattern still gives its rule, grid and name.
   */
  cells?: CellList
  /**
   * Called with all the starting cells that an edit asks for, as `[x, y, state]`. Those that are new
   * come last. With `cells`, the board takes whatever the parent then gives, so to ignore the call is to
   * refuse the edit. Running never calls it.
   */
  onCellsChange?: (cells: Cell[]) => void
  /** Called for a click, a tap or the space bar on a cell, even if the board is read-only. A drag is no click. */
  onCellClick?: (click: CellClick) => void
  /** Whether the board is running. */
  running?: boolean
  /** Starts running, unless the user prefers reduced motion. */
  defaultRunning?: boolean
  /** Called when the user starts or stops the run, or the board stops itself. */
  onRunningChange?: (running: boolean) => void
  /** Generations a second. `Infinity` is as fast as possible. */
  speed?: number
  /** The starting speed: 10 generations a second unless given. */
  defaultSpeed?: number
  /** Called when a control or command sets the speed. */
  onSpeedChange?: (speed: number) => void
  /** The generation of the run to show. A fraction is rounded down. A server shows the run's start. */
  generation?: number
  /** Called when a control, a command or the run asks for another `generation`. */
  onGenerationChange?: (generation: number) => void
  /** After this generation, the run starts again. */
  loop?: number
  /** The starting rule, which wins over the starting pattern's own. */
  defaultRule?: string
  /** Called when a control, a command or a loaded file sets the rule. */
  onRuleChange?: (rule: string) => void
  /** Pixels a cell, 10 unless given. It sizes a board that fills its element, and zooms any other. */
  cellSize?: number
  /**
   * Whether cells hold a filling board at its size when the element is resized. By default a pattern
   * or a drawing does, and a soup does not. With `true`, an empty board also shrinks with its element.
   */
  keepGrid?: boolean
  /** The cells to show at first. Without it, the camera shows the board or the pattern. */
  defaultView?: Rect
  /** How much of the view is covered, as by a panel. The camera frames cells in the rest. */
  viewPadding?: Padding
  /** Whether the camera keeps the pattern in view as it moves. */
  following?: boolean
  /** Called when a control, a command or a gesture starts or ends following. */
  onFollowingChange?: (following: boolean) => void
  /** How cells are coloured: 'mono' (the default), by 'age', or by 'change'. */
  colorMode?: ColorMode
  /** Called when a control or command sets the colour mode. */
  onColorModeChange?: (colorMode: ColorMode) => void
  /** 'colorblind' swaps the default colours for orange and blue. */
  palette?: Palette
  /** Called when a command sets the palette. */
  onPaletteChange?: (palette: Palette) => void
  /** When a run stops by itself: 'never' (the default), once 'still', or once 'periodic'. */
  stopWhen?: StopWhen
  /** A run stops at exactly this generation, at any speed. If it is started again, it goes on. */
  stopAt?: number
  /** Stops users from panning and zooming. Commands still move the camera. */
  lockView?: boolean
  /** Stops users from changing cells. They can still run and look around, and commands still work. */
  readOnly?: boolean
  /** Repeats what users draw or erase about the middle of the board, or about cell 0, 0 of the plane. A brush is placed once. */
  symmetry?: DrawingSymmetry
  /** Whether users may change a cell. Commands may change any. */
  canEdit?: (x: number, y: number) => boolean
  /**
   * Undo, within 64 MiB or a `memoryLimit` in bytes. By default it begins at the first edit, unless the
   * board is read-only. `true` keeps every step from the start, and `false` none. The oldest steps go
   * first. Checkpoints for going back in time take up to half of the memory, or 16 MiB with no undo.
   */
  history?: boolean | { memoryLimit: number }
  /** Called when the cells, rule or grid change. `state.revision` counts these. */
  onEdit?: (edit: { cause: EditCause }) => void
  /** Called for each new generation that is shown. At high speeds, that is not every one. */
  onGeneration?: (frame: { generation: number; population: number }) => void
  /** Called once the board is found to have died out, fallen still, or begun to repeat. */
  onSettle?: (settlement: Settlement) => void
  /** Called for a failure with no caller: a prop, a gesture, a built-in control or the run. */
  onError?: (error: LifeError) => void
}
