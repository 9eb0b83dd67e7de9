import type { Settlement } from '@engine/analysis'
import type { LifeError } from '@engine/errors'
import type { PatternData } from '@engine/pattern'
import type { TuningOptions } from '@engine/steppers'
import type { Connection } from './connection'
import { NO_VIEW, type Frame, type FrameRequest, type Trace } from './frame'
import type { Position } from './runner'
import { HEAVY, isSmall, LIGHT, SMALL, weightOf } from './weight'

export const MAIN_THREAD_SLICE_MS = 6
/** A slice for work that no frame of a run is waiting on. */
export const WORKER_SLICE_MS = 30
const MIN_WORK_BETWEEN_SAVES_MS = 200

/** Finds a runner for work of some weight. */
export type Connect = (weight: number, onDeath: (error: LifeError) => void) => Promise<Connection>

/** Cells that join a run on its way. */
export interface Pastes {
  /** The first generation after this one that gains any, or Infinity. */
  after(generation: number): number
  into(cells: PatternData): PatternData
}

type SaveListener = (cells: PatternData, start: PatternData) => void

interface DriverHost {
  pastes(start: PatternData): Promise<Pastes | undefined>
  tuning(): TuningOptions
  connect: Connect
  onDeath(error: LifeError): void
}

/**
 * Chooses the runner for a board's cells: the simple stepper at first, then the kernels, and a worker
 * once the work is heavy. It always has a whole saved generation. So changing runners, recovering
 * from a dead worker and waking after `release` all just open that in a new runner.
 */
export class Driver {
  #start: PatternData
  #pastes?: Pastes
  /** How the run settled, which a new runner then need not find again. */
  #settled?: Settlement
  #saved: PatternData
  /** The last frame's trace. It is kept on this thread, so that a worker need not post a copy each frame. */
  #trace?: Trace
  #connection: Connection | null = null
  #steppedSinceSave = false
  #workUntilSaveMs = MIN_WORK_BETWEEN_SAVES_MS
  /** The weight that the work so far has called for. */
  #weight = SMALL
  #population = 0
  #generation = 0
  #saveListener?: SaveListener

  constructor(
    start: PatternData,
    private readonly host: DriverHost,
  ) {
    this.#saved = start
    this.#start = start
  }

  get inWorker(): boolean {
    return this.#connection?.inWorker === true
  }

  /** The cells as they were last saved. */
  get saved(): PatternData {
    return this.#saved
  }

  /** Tells this one listener of each generation that is saved from now on. */
  onSave(listener: SaveListener): void {
    this.#saveListener = listener
  }

  /** Goes to a generation of the run that has this start. If that fails, nothing has changed. */
  async open(cells: PatternData, start: PatternData, request = NO_VIEW): Promise<Frame> {
    const sameRun = start === this.#start
    const settled = sameRun ? this.#settled : undefined
    const pastes = await this.host.pastes(start)
    // A runner knows nothing of pastes, and so must not look back past one.
    const known = pastes ? cells : start
    const frame = await this.#openInRunner(
      { cells, start: known, settled: settledBy(cells.generation, settled) },
      request,
    )
    const trace = this.#trace
    // Cells keep their ages through an edit, until a retrace says otherwise.
    if (!sameRun)
      this.#trace = trace?.generation === cells.generation ? { ...trace, depth: 0 } : undefined
    this.#start = start
    this.#pastes = pastes
    this.#settled = settled
    this.#saved = cells
    this.#steppedSinceSave = false
    return this.#learn(frame, request)
  }

  /** One slice of stepping, which may be longer in a worker than on the main thread. */
  async advance(generations: number, workerSliceMs: number, request: FrameRequest): Promise<Frame> {
    const connection = await this.#ready(request, generations)
    if (request.depth && !this.#trace) await this.frame(request)
    const sliceMs = this.inWorker ? workerSliceMs : MAIN_THREAD_SLICE_MS
    this.#steppedSinceSave = true
    const pastes = this.#pastes
    const pasteAt = pastes?.after(this.#generation) ?? Infinity
    const stride = Math.min(generations, pasteAt - this.#generation)
    const frame = await connection.call('advance', stride, sliceMs, request)
    if (connection.isStrained?.(this.#saved, generations, sliceMs, frame)) this.#weight = HEAVY
    this.#workUntilSaveMs -= frame.workMs
    if (!pastes || frame.generation < pasteAt) return this.#learn(frame, request)
    try {
      const cells = pastes.into(await connection.call('snapshot'))
      this.#saveListener?.(cells, this.#start)
      return await this.open(cells, this.#start, request)
    } catch (error) {
      // The run must not go on without the paste.
      this.release()
      throw error
    }
  }

  /** Changes runners and saves, if the work calls for that. Call it between slices, so that no frame waits. */
  async upkeep(): Promise<void> {
    if (this.#connection) await this.#ready(NO_VIEW)
    if (this.#workUntilSaveMs <= 0) await this.save()
  }

  async frame(request: FrameRequest): Promise<Frame> {
    return this.#learn(await (await this.#ready(request)).call('frame', request), request)
  }

  /** One slice of finding the true colours. It gives a frame once that is done. */
  async retrace(sources: PatternData[], request: FrameRequest): Promise<Frame | null> {
    const connection = await this.#ready(request)
    const sliceMs = this.inWorker ? WORKER_SLICE_MS : MAIN_THREAD_SLICE_MS
    const trace = await connection.call('retrace', sources, sliceMs, request)
    if (!trace) return null
    this.#trace = trace
    return this.frame(request)
  }

  /** The present cells. */
  async save(): Promise<PatternData> {
    if (this.#steppedSinceSave && this.#connection) {
      const began = performance.now()
      this.#saved = await this.#connection.call('snapshot')
      this.#steppedSinceSave = false
      // Saving should never take more than a small share of the time.
      this.#workUntilSaveMs = Math.max(MIN_WORK_BETWEEN_SAVES_MS, 15 * (performance.now() - began))
      this.#saveListener?.(this.#saved, this.#start)
    }
    return this.#saved
  }

  /** Frees the runner, and whatever was done since the last save. */
  release(): void {
    this.#connection?.close()
    this.#connection = null
    this.#steppedSinceSave = false
  }

  /** A runner that is fit for a request, and for so many generations. */
  async #ready({ depth }: FrameRequest, generations = 0): Promise<Connection> {
    if (depth || !isSmall(this.#population, generations)) this.#weight ||= LIGHT
    if (!this.#connection || this.#connection.weight < this.#weight) {
      await this.open(await this.save(), this.#start)
    }
    return this.#connection as Connection
  }

  async #openInRunner(position: Position, request: FrameRequest): Promise<Frame> {
    const present = this.#connection
    const least = request.depth ? LIGHT : SMALL
    const weight = Math.max(least, this.#weight, weightOf(position.cells, this.host.tuning()))
    const suits = present && present.weight >= weight
    const connection = suits
      ? present
      : await this.host.connect(weight, (error) => {
          this.release()
          this.host.onDeath(error)
        })
    try {
      const frame = await connection.call('open', position, this.host.tuning(), request)
      if (!suits) present?.close()
      this.#connection = connection
      return frame
    } catch (error) {
      if (!suits) connection.close()
      throw error
    }
  }

  #learn(frame: Frame, request: FrameRequest): Frame {
    const { cells, viewport, generation, depth, settled } = frame
    if (!this.#pastes) this.#settled ??= settled ?? undefined
    this.#generation = generation
    this.#population = frame.population
    const trace = depth
      ? this.#connection?.extendTrace?.(this.#trace, cells, viewport, generation)
      : undefined
    if (request !== NO_VIEW) this.#trace = trace
    return { ...frame, trace, settled: settledBy(generation, this.#settled) ?? null }
  }
}

/** A run has settled once it has been round its cycle. */
const settledBy = (generation: number, settled?: Settlement): Settlement | undefined =>
  settled && generation >= settled.since + settled.period ? settled : undefined
