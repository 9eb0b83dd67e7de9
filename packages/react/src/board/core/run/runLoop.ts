import type { Settlement } from '@engine/analysis'
import type { Viewport } from '@engine/steppers'
import type { Core } from '../core'
import { refresh, show } from '../frames'
import type { StopWhen } from '../options/options'
import type { Turn } from '../queue/queue'
import { loopEnd } from './loopEnd'
import { Pacer } from './pacer'

const FRAME_MS = 1000 / 60
/** How long a worker may step, and still have time to sample and post 60 frames a second. */
const sliceMs = ({ columns, rows }: Viewport): number => Math.max(4, 13 - (columns * rows) / 2e5)

const stopsOn = (settled: Settlement | null, stopWhen: StopWhen): boolean =>
  settled !== null && (stopWhen === 'periodic' || (stopWhen === 'still' && settled.period === 1))

/**
 * Steps a running board, one frame at a time. While it is stopped or unseen, nothing is scheduled.
 * Returns a function that starts, stops or reschedules the loop to match the state.
 */
export function createRunLoop(core: Core): () => void {
  const { store, host, queue, view, driver, run, undoBudget, load } = core
  let pacer: Pacer | null = null
  let upkeepMs = 0
  let cancelTick: (() => void) | undefined
  let [inFlight, late, askedToStop] = [false, false, false]
  /** The history's version once this run had its undo step. A whole run is one step. */
  let recordedAt: number | undefined

  function schedule(delayMs: number): void {
    cancelTick?.()
    if (delayMs > 2 * FRAME_MS || !globalThis.requestAnimationFrame) {
      const timer = setTimeout(tick, Math.min(2 ** 30, Math.max(FRAME_MS, Math.ceil(delayMs))))
      cancelTick = () => clearTimeout(timer)
    } else {
      const request = requestAnimationFrame(tick)
      cancelTick = () => cancelAnimationFrame(request)
    }
  }

  /** It uses the animation frame's own time, which has no jitter, so a speed of 60 steps once in each frame. */
  function tick(frameTime = NaN): void {
    const [pace, { speed }] = [pacer, store.getState()]
    // In jsdom, frames keep a clock of their own.
    const time = Math.abs(performance.now() - frameTime) < 100 ? frameTime : performance.now()
    cancelTick?.()
    cancelTick = undefined
    late = inFlight
    if (!pace || inFlight) return
    const due = pace.due(time, speed)
    if (due === 0) return schedule(pace.msUntilDue(speed))
    inFlight = true
    // Asking now puts the next tick before the next drawing, so a worker steps while this thread draws.
    if (driver.inWorker) schedule(0)
    queue
      .add('upkeep', (turn) => step(turn, pace, due))
      .then(resume, (error) => {
        inFlight = false
        cancelTick?.()
        run.halt(error)
      })
  }

  function resume(): void {
    inFlight = false
    if (late) tick()
    else if (pacer && !cancelTick) schedule(pacer.msUntilDue(store.getState().speed))
  }

  /** How far the run may go before `stopAt`. It waits there for as long as a parent keeps it running. */
  function untilStop(from: number): number {
    const left = Math.floor(host.options.stopAt ?? Infinity) - from
    return left > 0 || (left === 0 && askedToStop) ? left : Infinity
  }

  function stopIfDue(from: number): void {
    const { generation, settled, stopWhen } = store.getState()
    const arrived = generation !== from && generation === host.options.stopAt
    const stops = arrived || stopsOn(settled, stopWhen)
    // A parent that keeps the board running is asked once, and not on every frame.
    const asks = stops && (arrived || !askedToStop)
    askedToStop = stops
    if (asks) run.set(false)
  }

  async function step(turn: Turn, pace: Pacer, due: number): Promise<void> {
    if (pace !== pacer) return
    const from = store.getState().generation
    const allowed = Math.min(host.script?.allowed(from) ?? due, untilStop(from))
    if (!allowed) return pace.paid(due)
    const generations = Math.min(due, allowed, loopEnd(core) - from)
    const controlled = host.controls('generation')
    if (undoBudget.bytes > 0 && !controlled)
      recordedAt = await (await load.full()).recordRun(recordedAt)
    if (controlled || generations <= 0) {
      pace.paid(Math.max(1, generations))
      await (await load.full()).moveRun(turn, generations)
      return stopIfDue(from)
    }
    const request = view.request()
    const frame = await driver
      .advance(generations, Math.max(1, sliceMs(request.viewport) - upkeepMs), request)
      .catch(async (error) => {
        await refresh(core)
        throw error
      })
    pace.paid(frame.generation - from)
    // It stops first, so that `onSettle` can start it again.
    await show(core, frame, {}, () => stopIfDue(from))
    // A worker is idle until the next frame, so upkeep goes here. The next slice is that much shorter.
    const began = performance.now()
    await driver.upkeep()
    upkeepMs = performance.now() - began
  }

  return () => {
    cancelTick?.()
    if (run.isDue()) {
      pacer ??= new Pacer(performance.now())
      return schedule(0)
    }
    askedToStop &&= store.getState().running
    if (!pacer) return
    pacer = null
    queue.background(async () => {
      if (!store.getState().running) recordedAt = undefined
      if (driver.inWorker) await driver.save()
    })
  }
}
