import { MIB } from '@engine/limits'
import type { PatternData } from '@engine/pattern/pattern'
import type { Viewport } from '@engine/steppers/stepper'
import { resolveTuning } from '@engine/steppers/tuning'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { fetched } from '../runner/fetched'
import type { Frame } from '../runner/runner'
import { toLifeError } from '../runner/toLifeError'
import type { Tasks } from '../tasks'
import { constrain, sameViewport, viewportFor, type Size } from '../view/camera'
import { Driver } from './driver'
import { follow, type Home } from './framing'
import { History, type Moment } from './history'
import type { BoardOptions } from './options'
import { Queue } from './queue'
import { cellReader, type BoardState } from './state'

const DEFAULT_HISTORY_BYTES = 64 * MIB
/** The view that a board assumes until it has been measured. */
export const UNMEASURED: Size = { width: 640, height: 640 }

let tasksModule: typeof import('../tasks') | undefined

export interface Parent {
  /** Runs the callback, and has any options that it changed delivered before returning. */
  answering(callback: () => void): void
}

type Callback = Extract<keyof BoardOptions, `on${string}`>

/** What a board's commands share: its store, its cells, and the queue that keeps them in order. */
export class Core {
  readonly store: StoreApi<BoardState>
  readonly driver: Driver
  readonly history = new History(() => {
    const { history } = this.options
    return history === true ? DEFAULT_HISTORY_BYTES : history ? history.memoryLimit : 0
  })
  readonly queue = new Queue(async () => {
    if (!this.disposed) return
    await this.driver.save().catch(this.fail)
    this.driver.release()
  })
  /** The frame on show. It changes together with the state's `cellAt`. */
  frame: Frame | null = null
  measured: Size | null = null
  /** What the camera shows, and goes on showing through a resize, until someone moves it. */
  home: Home | null = 'overview'
  /** Whether the caller chose the grid, so that a loaded pattern does not. */
  gridAsked = false
  /** Whether nothing has happened since the board was set up from its options. */
  pristine = true
  /** Whether the keyboard, and not a pointer, put the cursor where it is. */
  cursorByKeys = false
  /** The cells before a smaller grid or another rule cut some off, until anything else changes. */
  uncut: PatternData | null = null
  /** Whether the run under way already has its undo step. */
  runRecorded = false
  disposed = false
  /** The views of this board, and whether each can be seen. */
  private readonly views = new Map<object, boolean>()
  private loadedTasks?: Tasks
  private frameRequested = false
  private askedToRun?: boolean

  constructor(
    public options: BoardOptions,
    /** Present where a parent can change the options, as in React. */
    readonly parent: Parent | undefined,
    state: BoardState,
    start: PatternData,
  ) {
    this.store = createStore(() => state)
    this.driver = new Driver(start, {
      tuning: () => resolveTuning(this.options),
      connect: async (heavy, onDeath) => (await this.tasks()).connect(heavy, onDeath),
      onCheckpoint: (pattern) => this.history.addCheckpoint(this.driver.origin, pattern),
      onDeath: (error) => {
        this.halt(error)
        this.background(() => this.refresh())
      },
    })
  }

  get state(): BoardState {
    return this.store.getState()
  }

  get size(): Size {
    return this.measured ?? UNMEASURED
  }

  get viewport(): Viewport {
    return viewportFor(this.state.camera, this.size, this.state.grid)
  }

  set(changes: Partial<BoardState>): void {
    this.store.setState(changes)
  }

  /** Whether the parent owns this value, so that the board may only ask for a change. */
  controls(value: 'running' | 'speed' | 'rule'): boolean {
    return this.parent !== undefined && this.options[value] !== undefined
  }

  /** Calls back. A callback that throws is the host's fault, and must not upset a command. */
  tell<Name extends Callback>(
    name: Name,
    value: Parameters<NonNullable<BoardOptions[Name]>>[0],
  ): void {
    try {
      this.options[name]?.(value as never)
    } catch (error) {
      ;(globalThis.reportError ?? console.error)(error)
    }
  }

  setRunning(running: boolean): void {
    const controlled = this.controls('running')
    // A parent may not have answered the last request yet, and then the state is out of date.
    if (running === this.state.running && !(controlled && this.askedToRun === !running)) return
    this.askedToRun = running
    if (!controlled || this.options.running === running) this.set({ running })
    this.tell('onRunningChange', running)
  }

  get shouldRun(): boolean {
    const seen = this.views.size === 0 || [...this.views.values()].includes(true)
    return this.state.running && seen && !this.disposed
  }

  /** `undefined` removes the view. */
  setVisible(view: object, visible: boolean | undefined): void {
    if (visible === undefined) this.views.delete(view)
    else this.views.set(view, visible)
    this.syncRun()
  }

  /** Starts, stops or reschedules the run loop. */
  syncRun(): void {
    if (this.loadedTasks) this.loadedTasks.loop.sync()
    else if (this.shouldRun)
      this.tasks().then(
        ({ loop }) => loop.sync(),
        (error) => this.halt(error),
      )
  }

  /** Stops the run, and any long jump. */
  stop(): void {
    this.queue.interrupt()
    this.setRunning(false)
  }

  /** The code that changes cells. A board that is only looked at never loads it. */
  async tasks(): Promise<Tasks> {
    tasksModule ??= await fetched(import('../tasks'))
    return (this.loadedTasks ??= tasksModule.createTasks(this))
  }

  /** Changes the selection or the brush: at once, unless an earlier task still needs the old one. */
  aim(changes: Partial<BoardState>): void {
    if (!this.queue.aiming) return this.set(changes)
    void this.queue.addAimed(async () => this.set(changes))
  }

  /** Enqueues a task that has no caller. */
  background(task: () => Promise<unknown>): void {
    this.queue.add(task).catch(this.fail)
  }

  readonly fail = (cause: unknown): void => {
    if (cause === this.state.error) return
    const error = toLifeError(cause)
    this.set({ error })
    this.tell('onError', error)
  }

  /** Fails in a way that the run cannot survive. */
  halt(cause: unknown): void {
    this.setRunning(false)
    this.fail(cause)
  }

  /** Fetches a frame for the camera, if the one on show does not cover it. */
  requestFrame(): void {
    if (this.frameRequested) return
    this.frameRequested = true
    this.background(async () => {
      this.frameRequested = false
      if (!this.frame || !sameViewport(this.frame.viewport, this.viewport)) await this.refresh()
    })
  }

  async refresh(): Promise<void> {
    await this.show(await this.driver.frame(this.viewport))
  }

  /** Puts a frame in the store, in one update with the changes that led to it. */
  async show(
    shown: Frame,
    changes: Partial<BoardState> = {},
    beforeCallbacks?: () => void,
  ): Promise<void> {
    const { generation, population, bounds } = shown
    const { following, camera, grid, inspection } = { ...this.state, ...changes }
    const extra: { -readonly [Key in keyof BoardState]?: BoardState[Key] } = {}
    let frame = shown
    if (following && bounds) {
      extra.camera = constrain(follow(camera, bounds, this.size), grid)
      const viewport = viewportFor(extra.camera, this.size, grid)
      if (!sameViewport(viewport, frame.viewport)) frame = await this.driver.frame(viewport)
    }
    if (inspection) {
      const fresh = await this.driver.inspect(inspection.x, inspection.y)
      extra.inspection = this.state.inspection && fresh
    }

    const before = this.state
    const timeline = changes.timeline ?? before.timeline
    const alreadyKnown = frame.settled && !('settled' in changes) && before.settled
    const settled = alreadyKnown || frame.settled
    this.frame = frame
    this.set({
      ...changes,
      ...extra,
      generation,
      population,
      bounds,
      settled,
      cellAt: cellReader(frame),
      timeline: generation > timeline.end ? { ...timeline, end: generation } : timeline,
      canUndo: this.history.past.length > 0,
      canRedo: this.history.future.length > 0,
    })
    beforeCallbacks?.()
    if (generation !== before.generation) this.tell('onGeneration', { generation, population })
    if (settled && !alreadyKnown) this.tell('onSettle', settled)
  }

  /** The present, as an undo step. */
  async moment(): Promise<Moment> {
    const pattern = await this.driver.save()
    const { timeline, fills, selection } = this.state
    const cellSize = fills ? this.state.cellSize : undefined
    const { driver, gridAsked } = this
    return {
      pattern,
      origin: driver.origin,
      end: timeline.end,
      fills,
      gridAsked,
      selection,
      cellSize,
    }
  }

  /** Notes that the cells are about to be left behind for good, and keeps them for undo. */
  leave(before?: Moment): void {
    if (before && this.history.enabled) this.history.record(before)
    this.pristine = this.runRecorded = false
    this.uncut = null
  }
}
