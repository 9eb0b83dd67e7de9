import type { Inspection } from '@engine/analysis/inspect'
import type { LifeError } from '@engine/errors'
import type { PatternData } from '@engine/pattern/pattern'
import { bytesOf } from '@engine/pattern/tree'
import type { TuningOptions } from '@engine/steppers/tuning'
import type { Viewport } from '@engine/steppers/stepper'
import type { Connection } from '../runner/connection'
import type { Edit } from '../runner/edit'
import type { Frame } from '../runner/runner'
import { stillFrame } from './stillFrame'

/** Up to this many cells, a board is cheap enough for the main thread. */
export const LIGHT_CELLS = 2 ** 18
const LIGHT_BYTES = 2 ** 17
const MAIN_THREAD_SLICE_MS = 6
/** One full slice may be a hiccup. This many in a row is heavy work. */
const FULL_SLICES_TO_MOVE = 3
const MIN_WORK_BETWEEN_SAVES_MS = 200

interface DriverHost {
  tuning(): TuningOptions
  connect(heavy: boolean, onDeath: (error: LifeError) => void): Promise<Connection>
  onCheckpoint(pattern: PatternData): void
  onDeath(error: LifeError): void
}

/**
 * Keeps a board's cells in a runner. A light board has none until it is stepped or edited, then one
 * on the main thread, and one in a worker once the work is heavy. Because `saved` is always a whole
 * state, moving, recovering from a dead worker and waking after `release` are all one thing: opening
 * `saved` in a new runner.
 */
export class Driver {
  /** The start of the present run: the cells as they were after the last change. */
  origin: PatternData
  private saved: PatternData
  private connection: Connection | null = null
  private steppedSinceSave = false
  private workUntilSaveMs = MIN_WORK_BETWEEN_SAVES_MS
  private fullSlices = 0

  constructor(
    start: PatternData,
    private readonly host: DriverHost,
  ) {
    this.saved = this.origin = start
  }

  get inWorker(): boolean {
    return this.connection?.kind === 'worker'
  }

  /** Replaces the cells. If that fails, nothing has changed. */
  async open(pattern: PatternData, origin: PatternData): Promise<void> {
    if (this.connection || this.isHeavy(pattern)) await this.openInRunner(pattern, origin)
    else this.remember(pattern, origin)
  }

  /** Applies all the edits or none. */
  async edit(edits: Edit[]): Promise<void> {
    await this.save()
    const connection = await this.ready()
    try {
      const result = await connection.call('edit', edits)
      this.remember(result, result)
    } catch (error) {
      this.release()
      throw error
    }
    if (connection.kind === 'light' && this.isHeavy(this.saved)) this.release()
  }

  /** One slice of stepping, which may be longer in a worker than on the main thread. */
  async advance(generations: number, workerSliceMs: number, viewport: Viewport): Promise<Frame> {
    const connection = await this.ready()
    const sliceMs = this.inWorker ? workerSliceMs : MAIN_THREAD_SLICE_MS
    this.steppedSinceSave = true
    const frame = await connection.call('advance', generations, sliceMs, viewport)
    if (connection.kind === 'light')
      this.fullSlices = frame.workMs >= sliceMs ? this.fullSlices + 1 : 0
    this.workUntilSaveMs -= frame.workMs
    return frame
  }

  /** Moves and saves as the work calls for. It goes between slices, so that no frame waits for it. */
  async upkeep(): Promise<void> {
    if (this.connection?.kind === 'light' && this.fullSlices >= FULL_SLICES_TO_MOVE) {
      await this.open(await this.save(), this.origin)
    }
    if (this.workUntilSaveMs <= 0) this.host.onCheckpoint(await this.save())
  }

  async frame(viewport: Viewport): Promise<Frame> {
    if (!this.connection && !this.isHeavy(this.saved)) return stillFrame(this.saved, viewport)
    return (await this.ready()).call('frame', viewport)
  }

  async inspect(x: number, y: number): Promise<Inspection> {
    return (await this.ready()).call('inspect', x, y)
  }

  /** The present cells. */
  async save(): Promise<PatternData> {
    if (this.steppedSinceSave && this.connection) {
      const start = performance.now()
      this.remember(await this.connection.call('snapshot'), this.origin)
      // Saving should never take more than a small share of the time.
      this.workUntilSaveMs = Math.max(MIN_WORK_BETWEEN_SAVES_MS, 15 * (performance.now() - start))
    }
    return this.saved
  }

  /** Frees the runner, and whatever was done since the last save. */
  release(): void {
    this.connection?.close()
    this.connection = null
  }

  private async ready(): Promise<Connection> {
    return this.connection ?? this.openInRunner(this.saved, this.origin)
  }

  private async openInRunner(pattern: PatternData, origin: PatternData): Promise<Connection> {
    const present = this.connection
    const heavy = this.isHeavy(pattern)
    const suits = present && !(heavy && present.kind === 'light')
    const connection = suits
      ? present
      : await this.host.connect(heavy, (error) => {
          this.release()
          this.host.onDeath(error)
        })
    try {
      await connection.call('open', pattern, origin, this.host.tuning())
    } catch (error) {
      if (!suits) connection.close()
      throw error
    }
    if (!suits) present?.close()
    this.remember(pattern, origin)
    return (this.connection = connection)
  }

  private remember(saved: PatternData, origin: PatternData): void {
    this.saved = saved
    this.origin = origin
    this.steppedSinceSave = false
  }

  private isHeavy({ tree, grid }: PatternData): boolean {
    if (this.fullSlices >= FULL_SLICES_TO_MOVE) return true
    if (grid) return grid.columns * grid.rows > LIGHT_CELLS
    const hashlife = this.host.tuning().algorithm === 'hashlife'
    return hashlife || tree.population > LIGHT_CELLS / 8 || bytesOf(tree) > LIGHT_BYTES
  }
}
