import type { PatternData } from '@engine/pattern'
import { WORKER_SLICE_MS } from '../../runner/driver'
import { NO_VIEW, type Frame } from '../../runner/frame'
import { nextTask } from '../../runner/nextTask'
import { needsRetrace } from './player'
import { partAt, type Document } from '../document/document'
import type { Turn } from '../store/queue'
import type { PlayingParts } from './parts'

/** A jump shorter than this shows no progress, and is never cut short. */
const LONG_JUMP_MS = 40
/** Checkpoints are left this far before a target, so that the next step back, or a retrace, is short. */
const CHECKPOINT_DISTANCES = [4096, 256, 16]

/** Takes cells from before the board last grew, with the part of the run that they belong to. */
export type Regrow = (cells: PatternData, part: Document) => Promise<void>

/**
 * Brings the board to the player's target. Going forward shows its way, and if it is cut short or
 * fails, it stays where it got to. Going back is a replay from a checkpoint, which shows nothing
 * until it arrives, and otherwise leaves the board where it was.
 */
export async function seek(parts: PlayingParts, turn: Turn, regrow: Regrow): Promise<void> {
  const { store, view, screen, history, player } = parts
  const { generation } = store.getState()
  const [{ document }, { driver, target = generation }] = [screen, player]
  const isReplay = target < generation
  let present: PatternData | undefined
  let arrived = false
  try {
    if (isReplay && turn.successor) return
    if (target !== generation) {
      const part = partAt(document, target)
      // Going forward takes at least one step, in which a board may be seen to have settled.
      const checkpoint = player.checkpointFor(isReplay ? target : target - 1, part.start)
      if (isReplay) present = await driver.save()
      const from = isReplay ? checkpoint.generation : Math.max(checkpoint.generation, generation)
      if (from !== generation) await driver.open(checkpoint, part.start)
      const frame = await advance(parts, turn, from, target, isReplay)
      if (!frame) return
      if (part === document) await screen.show(await player.retraced(frame))
      else {
        // Once the cells are on another grid, there is no finding their colours.
        while ((await player.retraced(frame, part.start)) === frame && needsRetrace(frame))
          await nextTask()
        await regrow(await driver.save(), part)
      }
    }
    arrived = true
  } catch (error) {
    if (!isReplay) await screen.refresh()
    throw error
  } finally {
    // A move that is left to a later one keeps its target, for that one's undo step.
    if (arrived || !turn.successor || isStopped(turn, isReplay)) {
      player.target = undefined
      history.settle(arrived)
    }
    if (present && !arrived)
      await screen.show(await driver.open(present, document.start, view.request()))
  }
}

const isStopped = ({ stopped }: Turn, isReplay: boolean): boolean =>
  isReplay ? stopped === 'all' : stopped !== undefined

/** Gives the target's frame, unless the jump is cut short. */
function advance(
  { host, tasks, view, screen, player }: PlayingParts,
  turn: Turn,
  from: number,
  target: number,
  isReplay: boolean,
): Promise<Frame | undefined> {
  const { driver } = player
  const stops =
    isReplay || view.request().depth
      ? CHECKPOINT_DISTANCES.map((distance) => target - distance)
      : []
  return tasks.monitor('jump', async ({ report }) => {
    const began = performance.now()
    for (let generation = from; generation < target;) {
      await driver.upkeep()
      const stop = stops.find((candidate) => candidate > generation) ?? target
      const frame = await driver.advance(
        stop - generation,
        WORKER_SLICE_MS,
        isReplay ? NO_VIEW : view.request(),
      )
      generation = frame.generation
      if (generation === target && !isReplay) return frame
      if (generation === target) break
      if (generation === stop) await driver.save()
      if (performance.now() - began > LONG_JUMP_MS) {
        report((generation - from) / (target - from))
        if (!isReplay) await screen.show(frame)
        if (isStopped(turn, isReplay) || turn.successor || host.disposed) return
      }
      if (generation < stop && !driver.inWorker) await nextTask()
    }
    return driver.frame(view.request())
  })
}
