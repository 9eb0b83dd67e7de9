import { LifeError } from '@engine/errors'
import { checkGeneration, checkInteger, spell } from '@engine/limits'
import { advance } from './advance'
import type { Board } from '../board/board'
import type { Core } from '../board/core'
import { install } from '../board/install'

const JUMP_SLICE_MS = 30
/** A jump shorter than this shows no progress, and is never cut short. */
const LONG_JUMP_MS = 40

async function jump(core: Core, from: number, target: number): Promise<void> {
  await core.driver.upkeep()
  const started = performance.now()
  for (let generation = from; ;) {
    const frame = await advance(core, target - generation, JUMP_SLICE_MS)
    generation = frame.generation
    const long = performance.now() - started > LONG_JUMP_MS
    if (generation === target) return core.show(frame, { progress: null })
    const fraction = (generation - from) / (target - from)
    if (long) await core.show(frame, { progress: { task: 'jump', fraction } })
    if (long && core.queue.interrupted) return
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
  async function travel(target: number, amend = false): Promise<void> {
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
      await jump(core, replays ? checkpoint.generation : present, target)
    } finally {
      if (core.state.progress) core.set({ progress: null })
    }
  }

  async function revisit(from: 'past' | 'future'): Promise<void> {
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
  }

  return {
    async step(generations = 1) {
      checkInteger('The number of generations', generations, 0)
      return travel(core.state.generation + generations)
    },
    stepBack: () => travel(Math.max(driver.origin.generation, core.state.generation - 1)),
    goTo: (generation, options) => travel(generation, options?.amend),
    reset: () => travel(driver.origin.generation),
    undo: () => revisit('past'),
    redo: () => revisit('future'),
    async clearHistory() {
      history.past.length = history.future.length = 0
      core.runRecorded = false
      core.set({ canUndo: false, canRedo: false })
    },
  }
}
