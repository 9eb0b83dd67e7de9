import { clamp } from '../board/core/camera/camera'
import type { Insides } from '../board/createBoard'
import type { BoardState } from '../board/core/store/state'
import { createDirector } from './director'
import { lender } from './lend'
import { isViewOnly } from './viewOnly'
import type { PlacedScript } from '../script/placed'
import {
  lastEvent,
  nextHalt,
  pauseAt,
  commentaryAt,
  speedAt,
  type Commentary,
  type Time,
} from './playback'

/** One script at work on a board. */
export interface Performance {
  /** The generation after which the run starts again. */
  loop?: number
  /** How far the run may go from a generation in one frame. */
  allowed(generation: number): number
  /** Undoes what it set. Says whether that stopped a run which it had started. */
  end(): boolean
}

export function perform(
  board: Insides,
  placed: PlacedScript,
  { autostart, onCommentary }: { autostart: boolean; onCommentary(commentary: Commentary): void },
): Performance {
  const { store, run } = board
  const { script, anchor } = placed
  const director = createDirector(board, placed)
  const [lendSpeed, lendStopWhen] = [lender(board, 'speed'), lender(board, 'stopWhen')]
  const finale = anchor.generation + lastEvent(script)
  const glides =
    script.track ||
    script.waypoints.length > 1 ||
    script.annotations.some(({ velocity }) => velocity.x || velocity.y)
  let last = store.getState()
  /** For how many seconds the board has been running at its present generation. */
  let elapsed = 0
  let nextFrame: ReturnType<typeof requestAnimationFrame> | undefined
  let [updating, ended, startedRun] = [false, false, false]

  function timeNow(): Time {
    const { generation: shown, speed } = store.getState()
    const generation = shown - anchor.generation
    const pause = pauseAt(script, generation)
    // The cells move in steps, and the camera and the annotations glide between those.
    const onward = elapsed > pause ? clamp((elapsed - pause) * speed, 0, 0.999) : 0
    return { generation: generation + onward, seconds: Math.min(elapsed, pause) }
  }

  function keepTime(): void {
    if (!glides || ended || nextFrame !== undefined || !run.isDue()) return
    const asked = performance.now()
    nextFrame = requestAnimationFrame(() => {
      nextFrame = undefined
      if (run.isDue()) elapsed += Math.min(0.25, (performance.now() - asked) / 1000)
      keepTime()
      update()
    })
  }

  function arrive({ generation, timeline, running: isRunning }: BoardState): void {
    elapsed = 0
    if (generation - anchor.generation === script.stop) run.set(false)
    // Reset plays a tour from the top. Reset may also move the camera, so this waits until it is done.
    if (generation === timeline.start && !isRunning && director?.moves)
      board.inTurn('upkeep', async () => (director.resume(), update()))
  }

  function update(): void {
    if (updating || ended) return
    updating = true
    try {
      const [before, state] = [last, (last = store.getState())]
      if (before.running && !state.running) startedRun = false
      if (state.generation !== before.generation) arrive(state)
      if (state.running && isViewOnly(board)) run.set(false)
      lendSpeed(speedAt(script, state.generation - anchor.generation))
      // A tour of still lifes must not end at its first step.
      lendStopWhen(state.generation < finale ? 'never' : undefined)
      const time = timeNow()
      onCommentary(commentaryAt(placed, time, state, director?.point(time) ?? 0))
      keepTime()
    } finally {
      updating = false
    }
  }

  const unsubscribe = store.subscribe(update)
  update()
  if (autostart && !script.viewOnly && !store.getState().running) {
    startedRun = true
    run.set(true)
  }

  return {
    loop: script.loop && anchor.generation + script.loop - 1,
    allowed(shown) {
      const generation = shown - anchor.generation
      // The board may have come back into sight.
      keepTime()
      return elapsed < pauseAt(script, generation) ? 0 : nextHalt(script, generation) - generation
    },
    end() {
      ended = true
      unsubscribe()
      if (nextFrame !== undefined) cancelAnimationFrame(nextFrame)
      lendSpeed(undefined)
      lendStopWhen(undefined)
      const stops = startedRun && store.getState().running
      if (stops) run.set(false)
      return stops
    },
  }
}
