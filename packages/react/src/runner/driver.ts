import type { Settlement } from '@engine/analysis'
import type { LifeError } from '@engine/errors'
import type { PatternData } from '@engine/pattern'
import type { TuningOptions } from '@engine/steppers'
import type { Connection } from './connection'
import { NO_VIEW, type Frame, type FrameRequest, type Trace } from './frame'
import { copyOf, extendTrace } from './trace'
import { isHeavy } from './weight'

const MAIN_THREAD_SLICE_MS = 6
/** A slice for work that no frame of a run is waiting on. */
export const WORKER_SLICE_MS = 30
/** One full slice may be a hiccup. This many in a row is heavy work. */
const FULL_SLICES_TO_MOVE = 3
const MIN_WORK_BETWEEN_SAVES_MS = 200

export type Connect = (heavy: boolean, onDeath: (error: LifeError) => void) => Promise<Connection>

interface DriverHost {
  tuning(): TuningOptions
  connect: Connect
  onSave(cells: PatternData, start: PatternData): void
  onDeath(error: LifeError): void
}

/** What the frames of a run have shown, which a new runner need not find again. */
interface Run {
  start: PatternData
  settled?: Settlement
  firstTrace?: Trace
}

/**
 * Keeps a board's cells in a runner. That is on the main thread at first, and in a worker once the
 * work is heavy. Because `saved` is always a whole state, moving, recovering from a dead worker and
 * waking after `release` are all one thing: opening `saved` in a new runner.
 */
export class Driver {
  #run: Run
  #saved: PatternData
  /** The runner's generation. */
  #generation = 0
  /** What the next frame's trace carries on from. It is kept here, to spare a worker a copy for each. */
  #trace?: Trace
  #lastTrace?: Trace
  #connection: Connection | null = null
  #steppedSinceSave = false
  #workUntilSaveMs = MIN_WORK_BETWEEN_SAVES_MS
  #fullSlices = 0

  constructor(
    start: PatternData,
    private readonly host: DriverHost,
  ) {
    this.#saved = start
    this.#run = { start }
  }

  get inWorker(): boolean {
    return this.#connection?.kind === 'worker'
  }

  /** Goes to a generation of the run that has this start. If that fails, nothing has changed. */
  async open(cells: PatternData, start: PatternData, request = NO_VIEW): Promise<Frame> {
    const run = start === this.#run.start ? this.#run : { start }
    const frame = await this.#openInRunner(cells, run, request)
    this.#run = run
    this.#saved = cells
    this.#steppedSinceSave = false
    const trace = this.#traceAt(cells)
    this.#trace = copyOf(trace && { ...trace, depth: 0 })
    return this.#learn(frame)
  }

  /** One slice of stepping, which may be longer in a worker than on the main thread. */
  async advance(generations: number, workerSliceMs: number, request: FrameRequest): Promise<Frame> {
    const connection = await this.#ready()
    if (request.depth && this.#trace?.generation !== this.#generation) await this.frame(request)
    const sliceMs = this.inWorker ? workerSliceMs : MAIN_THREAD_SLICE_MS
    this.#steppedSinceSave = true
    const frame = await connection.call('advance', generations, sliceMs, request)
    if (connection.kind === 'light')
      this.#fullSlices = frame.workMs >= sliceMs ? this.#fullSlices + 1 : 0
    this.#workUntilSaveMs -= frame.workMs
    return this.#learn(frame)
  }

  /** Moves and saves as the work calls for. It goes between slices, so that no frame waits for it. */
  async upkeep(): Promise<void> {
    if (this.#connection?.kind === 'light' && this.#fullSlices >= FULL_SLICES_TO_MOVE) {
      await this.open(await this.save(), this.#run.start)
    }
    if (this.#workUntilSaveMs <= 0) await this.save()
  }

  async frame(request: FrameRequest): Promise<Frame> {
    return this.#learn(await (await this.#ready()).call('frame', request))
  }

  /** One slice of finding the true colours, from a checkpoint. It gives a frame once that is done. */
  async retrace(checkpoint: PatternData, request: FrameRequest): Promise<Frame | null> {
    const connection = await this.#ready()
    const sliceMs = this.inWorker ? WORKER_SLICE_MS : MAIN_THREAD_SLICE_MS
    const trace = await connection.call(
      'retrace',
      checkpoint,
      this.#traceAt(checkpoint),
      sliceMs,
      request,
    )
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
      this.host.onSave(this.#saved, this.#run.start)
    }
    return this.#saved
  }

  /** The next cells to be opened are no edit of these. */
  forgetAges(): void {
    this.#lastTrace = undefined
  }

  /** Frees the runner, and whatever was done since the last save. */
  release(): void {
    this.#connection?.close()
    this.#connection = null
    this.#steppedSinceSave = false
  }

  async #ready(): Promise<Connection> {
    if (!this.#connection) await this.open(this.#saved, this.#run.start)
    return this.#connection as Connection
  }

  async #openInRunner(
    cells: PatternData,
    { start, settled }: Run,
    request: FrameRequest,
  ): Promise<Frame> {
    const present = this.#connection
    const heavy = this.#isHeavy(cells)
    const suits = present && !(heavy && present.kind === 'light')
    const connection = suits
      ? present
      : await this.host.connect(heavy, (error) => {
          this.release()
          this.host.onDeath(error)
        })
    try {
      const frame = await connection.call(
        'open',
        { cells, start, settled: settledBy(cells.generation, settled) },
        this.host.tuning(),
        request,
      )
      if (!suits) present?.close()
      this.#connection = connection
      return frame
    } catch (error) {
      if (!suits) connection.close()
      throw error
    }
  }

  /** Cells keep their ages through an edit, since that leaves the generation as it is. */
  #traceAt({ generation }: PatternData): Trace | undefined {
    return [this.#run.firstTrace, this.#lastTrace].find((trace) => trace?.generation === generation)
  }

  #learn(frame: Frame): Frame {
    const run = this.#run
    const { cells, viewport, generation, depth, settled } = frame
    this.#generation = generation
    run.settled ??= settled ?? undefined
    const trace = depth ? extendTrace(this.#trace, cells, viewport, generation) : undefined
    if (trace) this.#trace = this.#lastTrace = trace
    if (trace && generation === run.start.generation) {
      // Before the start of a run there is nothing more to find.
      trace.depth = Infinity
      run.firstTrace = copyOf(trace)
    }
    return { ...frame, trace, settled: settledBy(generation, run.settled) ?? null }
  }

  #isHeavy(cells: PatternData): boolean {
    return this.#fullSlices >= FULL_SLICES_TO_MOVE || isHeavy(cells, this.host.tuning())
  }
}

/** A run has settled once it has been round its cycle. */
const settledBy = (generation: number, settled?: Settlement): Settlement | undefined =>
  settled && generation >= settled.since + settled.period ? settled : undefined
