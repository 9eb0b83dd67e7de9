import type { CensusEntry, Identity } from '@engine/analysis'
import type { PatternFormat } from '@engine/formats'
import type { Pattern, Transform } from '@engine/pattern'
import type { WorldOptions } from '@engine/rules'
import type { Point, Rect } from '@engine/topology'
import type { PatternSource } from './core/document/source'
import type { OpenOptions } from './full/placing/load'
import type { Sizing } from './full/placing/reshape'
import type { ColorMode, DrawingSymmetry, Palette, StopWhen } from './core/options/options'
import type { BoardState, Camera, Tool } from './core/store/state'
import type { RandomizeOptions } from './full/placing/refill'

/**
 * A board's state and commands. It is for callers to use, not to implement, and its methods need no
 * `this`. Commands that return a promise apply in order; when one resolves the state shows its
 * result. When one rejects, the cells are as they were, except that a jump forward which fails on
 * the way stays at the last whole generation that it reached. The others take effect at once.
 */
export interface Board {
  /** The present state. */
  getState(): BoardState
  /** Calls the listener after each change, until the function that it returns is called. */
  subscribe(listener: (state: BoardState, previous: BoardState) => void): () => void

  /** Starts the run. */
  play(): void
  /** Stops the run, and any long jump. */
  pause(): void
  /** Ends the task that `progress` shows. A jump resolves, and any other command rejects as 'cancelled'. */
  cancel(): void
  /** Sets the generations a second. `Infinity` is as fast as possible. */
  setSpeed(speed: number): void
  /** Sets when the run stops by itself. */
  setStopWhen(stopWhen: StopWhen): void
  /** Does all the generations, 1 by default, unless `pause`, `clear` or a load cuts a long jump short. */
  step(generations?: number): Promise<void>
  /** Stops, and goes back one generation from the last that was asked for, unless the run starts here. */
  stepBack(): Promise<void>
  /**
   * Stops, and goes to any generation from the run's start on. `amend` extends the last undo step.
   * Like `reset` and `undo`, it takes over from a long jump. A generation from before the board
   * grew goes on in the larger grid, so what follows may differ.
   */
  goTo(generation: number, options?: { amend?: boolean }): Promise<void>
  /** Stops, and goes to the run's start. With `view`, so does the camera. */
  reset(options?: { view?: boolean }): Promise<void>
  /**
   * Goes back to the `pattern` or `soup` option, and so drops every edit. It leaves a run running,
   * and a controlled `generation` as it is.
   */
  restart(): Promise<void>
  /** Takes back the last change. */
  undo(): Promise<void>
  /** Makes the last undone change again. */
  redo(): Promise<void>
  /** Forgets every undo and redo step, as after opening another document. */
  clearHistory(): Promise<void>

  /**
   * Replaces the cells. A grid or rule that was asked for stays, and the pattern is centred on that
   * grid. Otherwise the pattern's own are taken. One with no rule runs Life, unless a rule was chosen.
   */
  load(source: PatternSource): Promise<void>
  /** Replaces the cells, rule and grid with the pattern's own, or else Life on the infinite plane. */
  open(source: PatternSource, options?: OpenOptions): Promise<void>
  /** Makes the pattern the brush if it fits and has the board's rule, and otherwise opens it, or loads it if the options give a size. */
  paste(source: PatternSource): Promise<void>
  /** The whole board with its rule, grid and generation, or just the cells of a region. */
  getPattern(region?: Rect): Promise<Pattern>
  /**
   * The same, or any Pattern, as the text of a file: RLE by default. A large one is written off the
   * main thread. It shows no progress, and finishes even if the board is disposed.
   */
  getText(format?: PatternFormat, part?: Rect | Pattern): Promise<string>
  /** Empties a region, or else the whole board, whose generation returns to 0. */
  clear(region?: Rect): Promise<void>
  /** Fills a region at random, or else starts afresh with the board, or what is in view of the plane. */
  randomize(options?: RandomizeOptions): Promise<void>
  /** Sets the states of cells, as one undo step. */
  setCells(cells: Iterable<readonly [x: number, y: number, state: number]>): Promise<void>
  /**
   * Does what a click does: removes a live cell, or else flips the brush's cells from this corner, plus `brushOffset`.
   * A pasted brush always lands, and merges. Up to 2^24 cells wrap round joined edges, and a
   * warning counts those that a dead edge cuts off.
   */
  place(x: number, y: number): Promise<void>
  /** Changes the rule, and the grid too if it has a suffix. The cells stay. */
  setRule(rule: string): Promise<void>
  /**
   * Changes the edges or size. Cells keep their places, unless `recentre` saves them. Any that are
   * cut off come back if the size is restored next.
   */
  setGrid(grid: Omit<WorldOptions, 'rule'> & Sizing): Promise<void>
  /** Resizes a board that fills its element, with `recentre`, and zooms any other. */
  setCellSize(pixels: number): Promise<void>

  /** Sets what the pointer does. */
  setTool(tool: Tool): void
  /** Sets the state that drawing gives a cell. Drawing over a cell in that state erases it. */
  setDrawState(state: number): void
  /** Sets how users' drawing is repeated about the centre. */
  setSymmetry(symmetry: DrawingSymmetry): void
  /** Sets the pattern that a click places, or null for the single cell, and picks the draw tool. */
  setBrush(brush: Pattern | null): void
  /** Sets or drops the selection. It is clipped to a finite board. */
  select(region: Rect | null): void
  /**
   * Moves the selection and its cells, as far as the board allows. Under a triangular or Margolus rule
   * it may go a cell further, so that they run the same.
   */
  moveSelection(dx: number, dy: number): Promise<void>
  /**
   * Puts the selection, or else the whole board, on the system clipboard as RLE, unless it is empty.
   * It works on plain http too, unless the text is slow to prepare: WebKit allows one second.
   */
  copy(): Promise<void>
  /** Copies the selection, and then clears it. */
  cut(): Promise<void>
  /**
   * Turns or mirrors the selection about its centre, or else the brush. On hexagons and triangles a turn
   * is a sixth of a circle. On those, and under Margolus, it takes up to 2^20 cells.
   */
  transform(transform: Transform): Promise<void>
  /**
   * Runs the brush, or else the selection, alone: up to 2^24 cells. A negative count takes a still
   * life, an oscillator or a spaceship backward. Under a rule that alternates, an odd count goes one further.
   */
  advance(generations: number): Promise<void>
  /** Empties the selection's cells, and gives its dead ones the state to draw. It may cover up to 2^24 cells. */
  invert(): Promise<void>
  /** Clears all that is outside the selection. */
  crop(): Promise<void>

  /** Turns inspection on, which stops the run, or off. A run that starts, or a pasted brush, ends it. */
  setInspecting(inspecting: boolean): void
  /** Puts a cell's neighbours and fate in the state's `inspection`. */
  inspect(x: number, y: number): Promise<void>
  /** Tells what the board or a region is, off the main thread. */
  identify(region?: Rect): Promise<Identity>
  /** Counts the objects on the board or in a region, off the main thread. */
  census(region?: Rect): Promise<CensusEntry[]>

  /** Moves or zooms the camera. */
  setCamera(camera: Partial<Camera>): void
  /**
   * Shows a region, or else the whole of a finite board or of the pattern. It glides there in
   * `duration` milliseconds. A region stays framed through a resize, until the camera is moved.
   */
  fit(region?: Rect, options?: { duration?: number }): void
  /** The cell at a point of the window, or null off the board. */
  cellFromPoint(clientX: number, clientY: number): Point | null
  /** Sets whether the camera keeps the pattern in view as time moves. */
  setFollowing(following: boolean): void
  /** Sets how cells are coloured. */
  setColorMode(colorMode: ColorMode): void
  /** Sets the default colours. */
  setPalette(palette: Palette): void

  /** Sends a failure to the state's `error` and to `onError`: `board.step().catch(board.report)`. */
  report(error: unknown): void
  /** Clears the error and the warnings. */
  dismiss(): void
  /** Ends the run for good, cancels any long work but a load, and frees the worker. `useCreateBoard` and `<LifeBoard>` do it for you. */
  dispose(): void
}
