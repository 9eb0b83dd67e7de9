import type { Settlement } from '@engine/analysis/repeats'
import type { Viewport } from '@engine/steppers/stepper'
import { advance } from './advance'
import type { Core } from '../board/core'
import type { StopWhen } from '../board/options'
import { Pacer } from './pacer'

const FRAME_MS = 1000 / 60
/** A worker's slice leaves it the time to sample and post a frame for each of the screen's. */
const sliceMs = ({ columns, rows }: Viewport): number => Math.max(6, 13 - (columns * rows) / 3e5)

const stopsOn = (settled: Settlement | null, stopWhen: StopWhen): boolean =>
  settled !== null && (stopWhen === 'periodic' || (stopWhen === 'still' && settled.period === 1))

/** Steps a running board, one frame at a time. While it is stopped or unseen, nothing is scheduled. */
export class RunLoop {
  private pacer: Pacer | null = null
  private cancelTick?: () => void
  private inFlight = false
  private late = false
  private askedToStop = false

  constructor(private readonly core: Core) {}

  /** Starts, stops or reschedules the loop to match the state. */
  sync(): void {
    const { core } = this
    this.cancelTick?.()
    if (core.shouldRun) {
      this.pacer ??= new Pacer(performance.now())
      return this.schedule(0)
    }
    if (!this.pacer) return
    this.pacer = null
    this.askedToStop = false
    core.background(async () => {
      if (!core.state.running) core.runRecorded = false
      if (core.driver.inWorker) await core.driver.save()
    })
  }

  private schedule(delayMs: number): void {
    this.cancelTick?.()
    if (delayMs > 2 * FRAME_MS || !globalThis.requestAnimationFrame) {
      const timer = setTimeout(this.tick, Math.min(2 ** 30, Math.max(FRAME_MS, Math.ceil(delayMs))))
      this.cancelTick = () => clearTimeout(timer)
    } else {
      const request = requestAnimationFrame(this.tick)
      this.cancelTick = () => cancelAnimationFrame(request)
    }
  }

  /** An animation frame's own time is free of jitter, so 60 a second is one generation in each. */
  private readonly tick = (frameTime = NaN): void => {
    const { core, pacer } = this
    // In jsdom, frames keep a clock of their own.
    const time = Math.abs(performance.now() - frameTime) < 100 ? frameTime : performance.now()
    this.cancelTick?.()
    this.cancelTick = undefined
    this.late = this.inFlight
    if (!pacer || this.inFlight) return
    const due = pacer.due(time, core.state.speed)
    if (due === 0) return this.schedule(pacer.msUntilDue(core.state.speed))
    this.inFlight = true
    // Asking now puts the next tick before the next drawing, so a worker steps while this thread draws.
    if (core.driver.inWorker) this.schedule(0)
    core.queue
      .add(() => this.step(pacer, due))
      .then(
        () => this.resume(),
        (error) => {
          this.inFlight = false
          this.cancelTick?.()
          core.halt(error)
        },
      )
  }

  private resume(): void {
    this.inFlight = false
    if (this.late) this.tick()
    else if (this.pacer && !this.cancelTick)
      this.schedule(this.pacer.msUntilDue(this.core.state.speed))
  }

  private async step(pacer: Pacer, generations: number): Promise<void> {
    const { core } = this
    const sliceEnd = performance.now() + sliceMs(core.viewport)
    await core.driver.upkeep()
    if (pacer !== this.pacer) return
    // The whole run is one undo step.
    if (!core.runRecorded) core.leave(core.history.enabled ? await core.moment() : undefined)
    core.runRecorded = true
    const from = core.state.generation
    const frame = await advance(core, generations, Math.max(1, sliceEnd - performance.now()))
    pacer.paid(frame.generation - from)
    const stops = stopsOn(frame.settled, core.state.stopWhen)
    // A parent that keeps the board running is asked once, and not on every frame.
    const asks = stops && !this.askedToStop
    this.askedToStop = stops
    // It stops first, so that `onSettle` can start it again.
    await core.show(frame, {}, () => asks && core.setRunning(false))
  }
}
