import { LifeError } from '@engine/errors'
import { checkGeneration, checkInteger, spell } from '@engine/limits'
import type { Frame } from '../runner/runner'
import type { Board } from './board'
import type { Core } from './core'
import { install } from './install'

const JUMP_SLICE_MS = 30
/** A jump shorter than this shows no progress, and is never cut short. */
const LONG_JUMP_MS = 40

/** Makes the stepping that follows part of one undo step. */
export async function recordRun(core: Core): Promise<void> {
  if (core.runRecorded) return
  core.leave(core.history.enabled ? await core.moment() : undefined)
  core.runRecorded = true
}

/** One slice of stepping. After a failure, the board shows the last whole generation. */
export async function advance(core: Core, generations: number, sliceMs: number): Promise<Frame> {
  try {
    return await core.driver.advance(generations, sliceMs, core.viewport)
  } catch (error) {
    await core.refresh()
    throw error
  }
}

async function jump(
  core: Core,
  from: number,
  target: number,
  interruptions: number,
): Promise<void> {
  await core.driver.upkeep()
  const started = performance.now()
  for (let generation = from; ;) {
    const frame = await advance(core, target - generation, JUMP_SLICE_MS)
    generation = frame.generation
    const long = performance.now() - started > LONG_JUMP_MS
    if (generation === target) return core.show(frame, { progress: null })
    const fraction = (generation - from) / (target - from)
    if (long) await core.show(frame, { progress: { task: 'jump', fraction } })
    if (long && core.interruptions !== interruptions) return
    await core.driver.upkeep()
    if (!core.driver.inWorker) await new Promise((resolve) => setTimeout(resolve))
  }
}

type SteppingCommands = Pick<
  Board,
  'step' | 'stepBack' | 'goTo' | 'reset' | 'undo' | 'redo' | 'clearHistory'
>

/** Commands that move through time. */
export function steppingCommands(core: Core): SteppingCommands {
  const { driver, history } = core

  /** Going back is a replay from the nearest checkpoint, and so is exact on every algorithm. */
  function travel(targetOf: () => number, amend = false): Promise<void> {
    const { interruptions } = core
    return core.enqueue(async () => {
      const target = targetOf()
      const present = core.state.generation
      checkInteger('A generation', target, 0)
      checkGeneration(target)
      if (target < driver.origin.generation) {
        const start = `generation ${spell(driver.origin.generation)}`
        throw new LifeError(
          'bad-argument',
          `This run starts at ${start}, and nothing earlier is known.`,
        )
      }
      if (target === present) return
      core.leave(history.enabled && !amend ? await core.moment() : undefined)
      const checkpoint = history.checkpointFor(driver.origin, target)
      const replays = target < present || checkpoint.generation > present
      if (replays) await driver.open(checkpoint, driver.origin)
      try {
        await jump(core, replays ? checkpoint.generation : present, target, interruptions)
      } finally {
        if (core.state.progress) core.set({ progress: null })
      }
    })
  }

  function stopAndTravel(targetOf: () => number, amend?: boolean): Promise<void> {
    core.setRunning(false)
    core.interruptions++
    return travel(targetOf, amend)
  }

  function revisit(from: 'past' | 'future'): Promise<void> {
    core.setRunning(false)
    core.interruptions++
    return core.enqueue(async () => {
      const moment = history[from].at(-1)
      if (!moment) return
      const present = await core.moment()
      await install(core, moment, {
        changes: { warnings: [], cellSize: moment.cellSize ?? core.state.cellSize },
        commit: () => {
          history.travelled(from, present)
          core.leave()
        },
      })
    })
  }

  return {
    async step(generations = 1) {
      checkInteger('The number of generations', generations, 0)
      return travel(() => core.state.generation + generations)
    },
    stepBack: () =>
      stopAndTravel(() => Math.max(driver.origin.generation, core.state.generation - 1)),
    goTo: (generation, options) => stopAndTravel(() => generation, options?.amend),
    reset: () => stopAndTravel(() => driver.origin.generation),
    undo: () => revisit('past'),
    redo: () => revisit('future'),
    clearHistory: () =>
      core.enqueue(async () => {
        history.past.length = history.future.length = 0
        core.runRecorded = false
        core.set({ canUndo: false, canRedo: false })
      }),
  }
}
