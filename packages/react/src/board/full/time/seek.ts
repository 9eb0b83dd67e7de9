import { refresh, show } from '../../core/frames'
import type { Turn } from '../../core/queue/queue'
import type { Full } from '../full'
import { advance, type Move } from './advance'
import { replay } from './replay'

/** Holds the generation that a board is on its way to, where nothing but `seek` can change it. */
export function createSeeker(fullOf: () => Full): Pick<Full, 'target' | 'seek'> {
  let target: number | undefined

  async function seek(turn: Turn, wanted = target): Promise<void> {
    const full = fullOf()
    const { store, host, history } = full
    const { generation } = store.getState()
    target = wanted ?? generation
    const goesBack = target < generation
    const isStopped = (): boolean =>
      host.disposed || turn.stopped === 'all' || (!goesBack && turn.stopped === 'forward')
    const isHandedOver = (): boolean => turn.successor !== undefined && !isStopped()
    if (goesBack && isHandedOver()) return
    let arrived = target === generation
    try {
      const move = goesBack ? replay : jump
      arrived ||= await move(full, target, () => isStopped() || isHandedOver())
    } finally {
      // A move that a later one takes over keeps its target, which that one's undo step needs.
      if (arrived || !isHandedOver()) {
        target = undefined
        history.settle(arrived || store.getState().generation !== generation)
      }
    }
  }

  return { seek, target: () => target }
}

/** Going forward shows its way. If it is cut short or fails, the board stays where it got to. */
const jump: Move = async (full, target, shouldEnd) => {
  const { store, driver, recall, document } = full
  const { generation } = store.getState()
  // It leaves at least one step to do, in which the board may be seen to have settled.
  const checkpoint = recall.checkpointFor(target - 1)
  const from = Math.max(checkpoint.generation, generation)
  try {
    if (from > generation) await driver.open(checkpoint, document().start)
    const frame = await advance(full, { from, target, shown: true }, shouldEnd)
    if (frame) await show(full, await recall.retraced(frame))
    return frame !== undefined
  } catch (error) {
    await refresh(full)
    throw error
  }
}
